package aiprof.simulator.core;

/** The type of weapon that a body holds. */
public enum Hands {
    EMPTY,
    ONE_HANDED_WEAPON,
    TWO_HANDED_WEAPON
}
