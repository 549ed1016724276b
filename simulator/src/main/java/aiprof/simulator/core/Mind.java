package aiprof.simulator.core;

/** What drives a body: the game's AI, a scripted target or a sparring partner. */
public interface Mind {
    /** A mind that does nothing. */
    Mind IDLE = () -> {};

    /** Gives this frame's orders to the body. No order takes effect until every mind has thought. */
    void think();

    /** Forgets the last duel. All bodies are in their starting places by now. */
    default void reset() {}

    /** The body was hit, even if a block or a shield took all the damage. */
    default void hurt(Body attacker, DamageSource source, int damage) {}

    /** A throw took the body's weapon. The hands of both bodies have already changed. */
    default void disarmed(Body thief) {}
}
