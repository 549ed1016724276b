package aiprof.simulator.world;

/** A part of the game that acts on the whole fight once a frame, such as blows or projectiles. */
public interface FrameMechanic {
    /** Clears the last duel's state. Runs once the bodies are placed, before the minds are reset. */
    void reset();

    /** Runs after every body has moved, whenever its wake-up is due. */
    default void afterMoving(WakeUp wakeUp) {
        wakeUp.sleep();
    }

    /** Runs when the duel is over, before the listener is notified. */
    default void finish() {}
}
