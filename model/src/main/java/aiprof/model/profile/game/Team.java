package aiprof.model.profile.game;

import aiprof.model.field.ExplainedConstant;
import aiprof.model.source.EnglishWords;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The sides that characters are on, and how each regards the others (evidence: engine). */
public enum Team implements ExplainedConstant {
    Konoko,
    TCTF,
    Syndicate,
    Neutral,
    SecurityGuard,
    RogueKonoko,
    Switzerland,
    SyndicateAccessory;

    /** Whether this team attacks the other on sight. It need not be mutual. */
    public boolean isHostileTo(Team other) {
        return switch (this) {
            case Konoko -> other == Syndicate;
            case TCTF, SecurityGuard -> other == Syndicate || other == RogueKonoko;
            case Syndicate -> !isFriendOf(other);
            case RogueKonoko -> other == TCTF || other == Syndicate;
            case Neutral, Switzerland, SyndicateAccessory -> false;
        };
    }

    public boolean isFriendOf(Team other) {
        return other == this
                || other == Switzerland
                || switch (this) {
                    case Konoko, TCTF -> other == Konoko || other == TCTF;
                    case Syndicate, SyndicateAccessory -> other == Syndicate || other == SyndicateAccessory;
                    case Switzerland -> true;
                    case Neutral, SecurityGuard, RogueKonoko -> false;
                };
    }

    @Override
    public String meaning() {
        List<String> enemies = others(this::isHostileTo);
        String attacks = enemies.isEmpty()
                ? "Attacks nobody on sight."
                : "Attacks " + EnglishWords.list(enemies, "and") + " on sight.";
        return attacks + " Its friends are "
                + (this == Switzerland ? "all" : EnglishWords.list(others(this::isFriendOf), "and")) + ".";
    }

    private static List<String> others(Predicate<Team> test) {
        return Stream.of(values()).filter(test).map(Team::name).toList();
    }
}
