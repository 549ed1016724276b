package aiprof.simulator.core;

/** What a body holds. */
public enum Hands {
    EMPTY,
    ONE_HANDED_WEAPON,
    TWO_HANDED_WEAPON
}
