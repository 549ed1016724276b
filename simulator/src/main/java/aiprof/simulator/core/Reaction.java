package aiprof.simulator.core;

/** What a hit does to its victim, before the victim's posture and {@code CantTouchThis} have their say. */
public enum Reaction {
    /** Interrupts nothing. */
    TWITCH,
    /** Held in the block for the hit's frames. */
    BLOCK,
    /** Plays a flinch to its end. */
    FLINCH,
    /** Flinches for the hit's frames. */
    STUN,
    /** Staggers for the hit's frames. */
    STAGGER,
    /** Staggers or is knocked down if the pending push has grown large enough. */
    BY_PUSH,
    KNOCKDOWN
}
