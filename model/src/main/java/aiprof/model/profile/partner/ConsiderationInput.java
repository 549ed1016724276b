package aiprof.model.profile.partner;

/** The inputs of a consideration. Each ranges from 0 to its own maximum. */
public enum ConsiderationInput {
    Distance(SparringPartner.FARTHEST),
    Health(100),
    Ammo(100),
    Odds(100),
    Luck(100),
    SinceSeen(SparringPartner.LONGEST),
    SinceHurt(SparringPartner.LONGEST),
    Running(SparringPartner.LONGEST),
    SinceRun(SparringPartner.LONGEST),
    Armed(1),
    EnemyHealth(100),
    EnemySpeed(SparringPartner.FARTHEST),
    EnemyArmed(1),
    EnemyAware(1),
    EnemyDown(1),
    EnemyFleeing(1);

    private final int highest;

    ConsiderationInput(int highest) {
        this.highest = highest;
    }

    public int highest() {
        return highest;
    }

    public boolean isYesOrNo() {
        return highest == 1;
    }
}
