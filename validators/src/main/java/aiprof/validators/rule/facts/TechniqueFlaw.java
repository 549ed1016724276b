package aiprof.validators.rule.facts;

/** Why a technique cannot work. Only its most serious flaw counts, so that one mistake gives one finding. */
public enum TechniqueFlaw {
    NONE,
    /** The technique's moves are omitted, or some could not be read. */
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
