package aiprof.simulator.study.tune;

import aiprof.simulator.world.SimMath;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** The values that one field may take. Its original value may lie outside them. */
public record TuningBounds(double original, double low, double high, boolean whole) {
    private static final int DIGITS = 3;

    /** The allowed value that is nearest the original. */
    double start() {
        return SimMath.clamp(original, low, high);
    }

    double width() {
        return high - low;
    }

    /** The value between the original and another: their geometric mean, or the plain one across or at 0. */
    public double halfwayTo(double value) {
        return snap(value * original > 0 ? Math.copySign(Math.sqrt(value * original), value) : (value + original) / 2);
    }

    /** The nearest allowed value that a person would write: a whole number, or one of a few digits. */
    double snap(double value) {
        if (value == start() || value <= low || value >= high) {
            return SimMath.clamp(value, low, high);
        }
        double finest = value == 0 ? width() : Math.min(width(), Math.abs(value));
        int places = whole ? 0 : DIGITS - 1 - (int) Math.floor(StrictMath.log10(finest));
        return SimMath.clamp(
                BigDecimal.valueOf(value).setScale(places, RoundingMode.HALF_UP).doubleValue(), low, high);
    }
}
