package aiprof.simulator.mind.range;

/** How the target on a firing range moves. */
public enum TargetMovementPattern {
    STILL,
    /** Runs straight across the line of fire. */
    CROSS,
    /** Runs round the shooter. */
    CIRCLE,
    /** Runs across the line of fire, and keeps turning back. */
    ZIGZAG,
    /** Runs straight at the shooter. */
    CHARGE,
    /** Runs straight away from the shooter. */
    FLEE,
    /** Crosses the line of fire in leaps. */
    JUMP;

    /** Whether the target makes straight passes through the set distance, rather than staying at it. */
    boolean makesPasses() {
        return this == CROSS || this == CHARGE || this == FLEE || this == JUMP;
    }
}
