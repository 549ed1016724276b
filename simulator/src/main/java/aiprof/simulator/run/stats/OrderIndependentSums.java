package aiprof.simulator.run.stats;

import aiprof.simulator.world.SimMath;
import java.util.Arrays;

/** Makes sums the same in whatever order threads add to them. */
public final class OrderIndependentSums {
    private static final double STEPS = 4096;

    private OrderIndependentSums() {}

    /** The value held within a limit and rounded to a binary fraction, so that adding it loses nothing. NaN counts as the limit. */
    public static double term(double value, double limit) {
        return Math.rint((Double.isNaN(value) ? limit : SimMath.within(value, limit)) * STEPS) / STEPS;
    }

    /** The quotient, or 0 where nothing was counted. */
    public static double mean(double sum, long count) {
        return count == 0 ? 0 : sum / (double) count;
    }

    public static void addAll(long[] totals, long[] more) {
        Arrays.setAll(totals, i -> totals[i] + more[i]);
    }

    public static void addAll(double[] totals, double[] more) {
        Arrays.setAll(totals, i -> totals[i] + more[i]);
    }
}
