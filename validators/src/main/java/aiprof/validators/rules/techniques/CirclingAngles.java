package aiprof.validators.rules.techniques;

import aiprof.model.profile.melee.ManeuverMove;

/** The angles around a target within which circling is chosen from {@code Attacks}. They are NaN for other maneuvers. */
record CirclingAngles(double low, double high) {
    private static final int HALF_TURN = 180;

    CirclingAngles(ManeuverMove move) {
        this(
                Math.min(move.minAngle().orNaN(), move.maxAngle().orNaN()),
                Math.max(move.minAngle().orNaN(), move.maxAngle().orNaN()));
    }

    boolean isEmpty() {
        return low == high || low >= HALF_TURN || high <= -HALF_TURN;
    }

    boolean isUsable() {
        return low < high && !isEmpty();
    }

    boolean holdsFront() {
        return low < 0 && high > 0;
    }
}
