package aiprof.simulator.oni.combat;

/** What the AI can do with its feet in combat. Of two with the same weight, the earlier wins. */
enum Movement {
    FETCH_GUN,
    ALARM,
    MELEE,
    ADVANCE,
    RETREAT,
    HOLD
}
