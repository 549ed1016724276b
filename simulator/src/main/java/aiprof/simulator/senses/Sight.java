package aiprof.simulator.senses;

/** How well a target is seen. */
public enum Sight {
    UNSEEN,
    /** Noticed but not recognised. */
    PERIPHERAL,
    CENTRAL
}
