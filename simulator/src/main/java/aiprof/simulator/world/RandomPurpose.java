package aiprof.simulator.world;

/** The purpose of a random stream. Each has its own, so changing one kind of roll does not affect the others. */
public enum RandomPurpose {
    START,
    PARTNER_CHOICE,
    PARTNER_AIM,
    PARTNER_STEP,
    PARTNER_FISTS,
    PHASE,
    SHOT_DELAY,
    GROUP_ERROR,
    CONE,
    PARTICLE,
    DODGE_SIDE,
    PICKUP,
    BOSS,
    PANIC,
    GLOAT,
    DAZE,
    TECHNIQUE,

    ANIMATION,
    NOTICE,
    DODGE,
    BLOCK,
    RANDOM_STOP;

    /** Taken from the name, so that adding a purpose changes no other stream. */
    long salt() {
        return name().hashCode();
    }
}
