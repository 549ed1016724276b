package aiprof.simulator.oni.combat;

/** The AI's movement options in combat. Of two with the same weight, the earlier wins. */
enum Movement {
    FETCH_GUN,
    ALARM,
    MELEE,
    ADVANCE,
    RETREAT,
    HOLD
}
