package aiprof.simulator.world;

/** The cause of damage to a body. */
public enum DamageSource {
    BLOW,
    THROW,
    SHOT,
    BLAST,
    /** An animation that hurts whoever plays it. */
    OWN_MOVE,
    FALL;

    public boolean isMelee() {
        return this == BLOW || this == THROW;
    }

    public boolean isWeapon() {
        return this == SHOT || this == BLAST;
    }
}
