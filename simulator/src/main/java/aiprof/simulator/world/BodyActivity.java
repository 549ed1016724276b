package aiprof.simulator.world;

/** What a body is doing. */
public enum BodyActivity {
    /** Standing, crouching, running or jumping, as its mind orders. */
    FREE,
    ATTACKING,
    THROWING,
    EVADING,
    /** Playing some other animation of its own accord, such as a taunt. */
    GESTURING,
    GETTING_UP,
    /** In block stun after blocking a blow. */
    BLOCKING,
    FLINCHING,
    STAGGERING,
    FALLING,
    THROWN,
    LYING,
    DEAD;

    /** Whether the body is playing an animation that a hit forced on it. */
    public boolean isReeling() {
        return this == FLINCHING || this == STAGGERING || this == FALLING || this == THROWN;
    }
}
