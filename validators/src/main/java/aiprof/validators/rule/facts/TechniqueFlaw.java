package aiprof.validators.rule.facts;

/** Why a technique cannot work. Only its most serious flaw counts, so that one mistake gives one finding. */
public enum TechniqueFlaw {
    NONE,
    /** The technique's moves are omitted, or some could not be read. */
    UNKNOWN,
    SWITCHED_OFF,
    EMPTY,
    CRASHES,
    /** The game crashes as it prepares a throw whose animation has an empty {@code ThrowSource}. */
    THROW_WITHOUT_SOURCE,
    WRONG_LIST,
    IMPOSSIBLE_MOVE,
    OPENS_WITH_FOLLOW_UP,
    BROKEN_CHAIN,
    MISSING_ANIMATION,
    POINTLESS_POSITION
}
