package aiprof.simulator.world.senses;

/** How well a target is seen. */
public enum SightLevel {
    UNSEEN,
    /** Noticed but not recognised. */
    PERIPHERAL,
    CENTRAL
}
