package aiprof.simulator.world;

/** The controller of a body: the game's AI, a scripted target or a sparring partner. */
public interface Mind {
    /** A mind that does nothing. */
    Mind IDLE = () -> {};

    /** Gives this frame's orders to the body. Orders take effect only after every mind has run. */
    void think();

    /** Clears the last duel's state. All bodies are at their starting positions by now. */
    default void reset() {}

    /** Whether the game's AI takes it for the player. */
    default boolean isPlayer() {
        return false;
    }

    /** The body was hit, even if a block or a shield took all the damage. */
    default void hurt(Body attacker, DamageSource source, int damage) {}
}
