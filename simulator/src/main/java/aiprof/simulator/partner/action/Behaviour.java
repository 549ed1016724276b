package aiprof.simulator.partner.action;

/** One action of one partner. It is asked and run only while its type's needs are met. */
public interface Behaviour {
    /** What {@link #obstacle} gives when there is none. */
    String POSSIBLE = "";

    /** Why it cannot run now. Asking must not change the fight or roll dice, since a replay asks more often than a batch. */
    default String obstacle(boolean running) {
        return POSSIBLE;
    }

    /** It has been chosen in place of another, just after it was found possible. */
    default void start() {}

    /** Gives this frame's orders. */
    void act();

    default void stop() {}
}
