package aiprof.simulator.core;

/** What a random stream is for. Each has its own, so that a change to one kind of roll leaves the others' luck alone. */
public enum Purpose {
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
