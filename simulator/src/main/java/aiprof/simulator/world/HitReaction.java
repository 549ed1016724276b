package aiprof.simulator.world;

/** The reaction that a hit requests, before the victim's posture and {@code CantTouchThis} modify it. */
public enum HitReaction {
    /** Interrupts nothing. */
    TWITCH,
    /** Block stun for the hit's frames. */
    BLOCK,
    /** Plays a flinch to its end. */
    FLINCH,
    /** Flinches for the hit's frames. */
    STUN,
    /** Staggers for the hit's frames. */
    STAGGER,
    /** Staggers or is knocked down if the pending knockback is large enough. */
    BY_PUSH,
    KNOCKDOWN
}
