package aiprof.model.authoring.describe;

import aiprof.model.field.MeasureUnit;
import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.mechanics.moves.AttackGeometry;
import aiprof.model.mechanics.moves.ComboAnimationLinks;
import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.game.AttackType;
import aiprof.model.profile.game.MoveCategory;
import aiprof.model.source.EnglishWords;
import aiprof.model.workspace.ReferenceScope;
import java.util.List;
import java.util.stream.Stream;

/** The attacks, throws and evades that a class has animations for, from which its techniques can be made. */
final class AvailableMovesDescription {
    private static final String NOTHING = "-";

    private AvailableMovesDescription() {}

    static List<DescriptionSection> of(CharacterClass character, ReferenceScope scope) {
        AnimationLibrary library = AnimationLibrary.of(character, scope);
        DescriptionSection table = DescriptionSection.table(
                library.isComplete() ? "Moves" : "Moves, of the animations that were supplied",
                "Move",
                "Kind",
                "Damage",
                "Reach",
                "Follows");
        for (MeleeMoveMetadata move : MeleeMoveMetadata.all()) {
            if (!move.performable() || !isAnimated(move, library)) {
                continue;
            }
            boolean strikes = move.isAttackOrThrow();
            List<String> leads = strikes ? leadsInto(move, library) : List.of("nothing");
            if (!leads.isEmpty()) {
                table.row(
                        move.type().name(),
                        move.category().name(),
                        strikes ? DescriptionValueFormatter.number(MeleeDescription.damage(move, library)) : NOTHING,
                        strikes
                                ? DescriptionValueFormatter.in(
                                        MeasureUnit.DISTANCE, MeleeDescription.reach(move, library))
                                : NOTHING,
                        EnglishWords.list(leads, "or"));
            }
        }
        return List.of(table);
    }

    private static boolean isAnimated(MeleeMoveMetadata move, AnimationLibrary library) {
        return switch (move.category()) {
            case Throw -> library.findThrow(move, move.victimState()).isPresent();
            case Attack ->
                library.find(move)
                        .filter(animation ->
                                !AttackGeometry.damagingBlows(animation).isEmpty())
                        .isPresent();
            case Evade -> library.find(move).isPresent();
            default -> false;
        };
    }

    /**
     * The positions that lead into it, and the attacks that it follows in a combo. A follow-up that has none can never be played.
     * A {@code *} stands for a direction.
     */
    private static List<String> leadsInto(MeleeMoveMetadata move, AnimationLibrary library) {
        Stream<String> leads = MeleeMoveMetadata.all().stream()
                .filter(earlier -> earlier.performable() && (move.before() == null || move.before() == earlier.after()))
                .filter(earlier -> earlier.type() instanceof AttackType attack
                        ? continuesCombo(attack, move, library)
                        : earlier.category() == MoveCategory.Position
                                && move.mustFollow().isEmpty()
                                && !(earlier.isRunIn() && library.lacks(earlier)))
                .map(earlier -> earlier.type().name().replaceFirst("^Close.*", "Close*"));
        return Stream.concat(
                        Stream.of("nothing").filter(opens -> move.mustFollow().isEmpty()), leads)
                .distinct()
                .toList();
    }

    private static boolean continuesCombo(AttackType earlier, MeleeMoveMetadata move, AnimationLibrary library) {
        String name =
                library.find(move).map(animation -> animation.node().resource()).orElse("");
        return library.find(MeleeMoveMetadata.of(earlier))
                .map(ComboAnimationLinks::of)
                .filter(links -> move.mustFollow().isEmpty()
                        ? links.names().contains(name)
                        : move.mustFollow().contains(earlier) && links.allow(name))
                .isPresent();
    }
}
