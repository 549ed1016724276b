package aiprof.simulator.senses;

/** Who knows of the other side when a fight begins. */
public enum Start {
    AWARE,
    UNAWARE,
    /** Only side A knows. */
    AMBUSH;

    public boolean isAware(int side) {
        return this == AWARE || (this == AMBUSH && side == 0);
    }
}
