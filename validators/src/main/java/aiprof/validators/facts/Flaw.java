package aiprof.validators.facts;

/** What keeps a technique from working. It has only one, its gravest, so that one mistake gives one finding. */
public enum Flaw {
    NONE,
    /** Its moves are left out, or the reader could not make all of them out. */
    UNKNOWN,
    SWITCHED_OFF,
    EMPTY,
    CRASHES,
    WRONG_LIST,
    IMPOSSIBLE_MOVE,
    OPENS_WITH_FOLLOW_UP,
    BROKEN_CHAIN,
    MISSING_ANIMATION,
    POINTLESS_POSITION
}
