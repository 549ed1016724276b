package aiprof.model.profile.game;

public enum Team {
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
}
