package aiprof.simulator.mind.player;

import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.profile.game.MoveType;
import aiprof.model.profile.game.ThrowType;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.SpellingSuggester;
import aiprof.model.source.UsageException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A way of playing that keeps to one idea.
 *
 * @param move the attack or throw that is repeated, which for a combo is its last attack; null for the other kinds
 */
public record PlayerStrategy(Kind kind, @Nullable MoveType move, Spacing spacing) {
    /** The idea. */
    public enum Kind {
        REPEAT,
        GETUP,
        COUNTER,
        RETREAT,
        OUTRANGE
    }

    /** From how far a move is started. */
    public enum Spacing {
        USUAL,
        CLOSE,
        FAR
    }

    static PlayerStrategy of(Kind kind) {
        return new PlayerStrategy(kind, null, Spacing.USUAL);
    }

    /** Reads the value of {@code only}, or throws a usage error. */
    public static PlayerStrategy parse(String text) {
        List<PlayerStrategy> ideas = Stream.of(Kind.values())
                .filter(kind -> kind != Kind.REPEAT)
                .map(PlayerStrategy::of)
                .toList();
        List<PlayerStrategy> all = Stream.concat(
                        ideas.stream(),
                        MeleeMoveMetadata.all().stream()
                                .filter(MeleeMoveMetadata::isAttackOrThrow)
                                .flatMap(move -> Stream.of(Spacing.values())
                                        .map(spacing -> new PlayerStrategy(Kind.REPEAT, move.type(), spacing))))
                .toList();
        return all.stream()
                .filter(each -> each.text().equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> new UsageException("There is no strategy called " + EnglishWords.quote(text) + ". "
                        + SpellingSuggester.nearest(
                                        text,
                                        all.stream().map(PlayerStrategy::text).toList())
                                .map(near -> SpellingSuggester.didYouMean(near) + " ")
                                .orElse("")
                        + "only takes "
                        + String.join(
                                ", ", ideas.stream().map(PlayerStrategy::text).toList())
                        + ", or a move such as PPK, KD:far or P_Front:close."));
    }

    /** As it is written after {@code only=}. */
    public String text() {
        if (move == null) {
            return kind.name().toLowerCase(Locale.ROOT);
        }
        return spacing == Spacing.USUAL
                ? move.name()
                : move.name() + ":" + spacing.name().toLowerCase(Locale.ROOT);
    }

    /** A phrase such as "repeating the throw P_Front from close up". */
    public String description() {
        return switch (kind) {
            case REPEAT ->
                "repeating the " + moveInWords()
                        + switch (spacing) {
                            case USUAL -> "";
                            case CLOSE -> " from close up";
                            case FAR -> " from the edge of its reach";
                        };
            case GETUP -> "flooring the enemy again as it gets up";
            case COUNTER -> "only blocking and countering";
            case RETREAT -> "backing away while shooting";
            case OUTRANGE -> "shooting from beyond the enemy's range";
        };
    }

    public boolean shoots() {
        return kind == Kind.RETREAT || kind == Kind.OUTRANGE;
    }

    private String moveInWords() {
        MoveType type = Objects.requireNonNull(move);
        String noun = MeleeMoveMetadata.of(type).mustFollow().isEmpty() ? "attack " : "combo ";
        return (type instanceof ThrowType ? "throw " : noun) + type.name();
    }
}
