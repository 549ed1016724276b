package aiprof.simulator.math;

/** The game's clock and gravity, and the clamps that its formulas share. */
public final class Units {
    public static final int FRAMES_PER_SECOND = 60;
    public static final double SECONDS_PER_FRAME = 1.0 / FRAMES_PER_SECOND;

    /** In units a second squared. Gravity fields are multiples of it. */
    public static final double GRAVITY = 98;

    private Units() {}

    /** Clamps to [0, 1]; NaN gives 0. */
    public static double saturate(double value) {
        return clamp(value, 0, 1);
    }

    /** Clamps to the bounds; NaN gives the lower one. */
    public static double clamp(double value, double low, double high) {
        if (value > high) {
            return high;
        }
        return value > low ? value : low;
    }
}
