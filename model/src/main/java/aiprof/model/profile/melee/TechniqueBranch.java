package aiprof.model.profile.melee;

/** The three lists of a melee profile. */
public enum TechniqueBranch {
    ATTACK("Attacks"),
    EVADE("Evades"),
    MANEUVER("Maneuvers");

    private final String tag;

    TechniqueBranch(String tag) {
        this.tag = tag;
    }

    public String tag() {
        return tag;
    }
}
