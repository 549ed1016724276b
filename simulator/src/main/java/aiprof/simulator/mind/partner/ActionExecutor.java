package aiprof.simulator.mind.partner;

/** Executes one action of one partner. It is queried and run only while its type's preconditions hold. */
interface ActionExecutor {
    /** What {@link #obstacle} gives when there is none. */
    String POSSIBLE = "";

    /**
     * Why the action cannot run now. Must not change the fight or draw random numbers, as a replay calls it more often
     * than a batch.
     */
    default String obstacle(boolean running) {
        return POSSIBLE;
    }

    /** Called when this action replaces another, just after it was found possible. */
    default void start() {}

    /** Gives this frame's orders. */
    void act();

    default void stop() {}
}
