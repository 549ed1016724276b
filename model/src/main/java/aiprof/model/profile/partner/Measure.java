package aiprof.model.profile.partner;

/** The inputs of a consideration. Each ranges from 0 to its own maximum. */
public enum Measure {
    Distance(Partner.FARTHEST),
    Health(100),
    Ammo(100),
    Odds(100),
    Luck(100),
    SinceSeen(Partner.LONGEST),
    SinceHurt(Partner.LONGEST),
    Running(Partner.LONGEST),
    SinceRun(Partner.LONGEST),
    Armed(1),
    EnemyHealth(100),
    EnemySpeed(Partner.FARTHEST),
    EnemyArmed(1),
    EnemyAware(1),
    EnemyDown(1),
    EnemyFleeing(1);

    private final int highest;

    Measure(int highest) {
        this.highest = highest;
    }

    public int highest() {
        return highest;
    }

    public boolean isYesOrNo() {
        return highest == 1;
    }
}
