package aiprof.model.profile.partner;

/** A precondition that several kinds of action share. */
public enum PartnerActionPrecondition {
    ENEMY("it knows of no enemy"),
    ENEMY_IN_SIGHT("the enemy is out of sight"),
    ENEMY_OUT_OF_SIGHT("the enemy is in sight"),
    GUN("it has no gun"),
    ROUNDS("its gun is empty");

    private final String lack;

    PartnerActionPrecondition(String lack) {
        this.lack = lack;
    }

    /** The reason reported when the precondition is not met. */
    public String lack() {
        return lack;
    }
}
