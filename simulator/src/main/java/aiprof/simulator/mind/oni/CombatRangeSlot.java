package aiprof.simulator.mind.oni;

/** Which of a combat profile's five behaviours applies. Retreat slots apply once the target has been closer. */
enum CombatRangeSlot {
    LONG,
    MEDIUM,
    SHORT,
    MEDIUM_RETREAT,
    LONG_RETREAT;

    /** The slot that follows this one at the given distance. A new target starts from {@link #LONG}. */
    CombatRangeSlot next(double distance, double shortRange, double mediumRange) {
        if (distance < shortRange) {
            return SHORT;
        }
        if (distance < mediumRange) {
            return this == LONG || this == MEDIUM ? MEDIUM : MEDIUM_RETREAT;
        }
        return this == LONG ? LONG : LONG_RETREAT;
    }

    /** 0 for short range, 1 for medium and 2 for long. */
    int band() {
        return switch (this) {
            case SHORT -> 0;
            case MEDIUM, MEDIUM_RETREAT -> 1;
            case LONG, LONG_RETREAT -> 2;
        };
    }
}
