package aiprof.simulator.core;

/** A part of the game that acts on the whole fight once a frame, such as blows or projectiles. */
public interface Mechanic {
    /** Forgets the last duel. Runs once the bodies are in place, and before the minds are reset. */
    void reset();

    /** Runs after every body has moved, unless it is {@link Fight#sleep asleep}. */
    void afterMoving();

    /** Runs when the duel is over, before the listener hears so. */
    default void finish() {}
}
