package aiprof.simulator.mind.oni;

/** The AI's movement options in combat. Of two with the same weight, the earlier wins. */
enum CombatMovement {
    FETCH_GUN,
    ALARM,
    MELEE,
    ADVANCE,
    RETREAT,
    HOLD
}
