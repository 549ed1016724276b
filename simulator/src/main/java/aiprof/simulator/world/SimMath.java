package aiprof.simulator.world;

/** Small numeric helpers that every part of the simulator needs. */
public final class SimMath {
    public static final int FRAMES_PER_SECOND = 60;

    /** A frame so long ago that every timer since has run out, yet safe to subtract from. */
    public static final int LONG_AGO = -1_000_000_000;

    private SimMath() {}

    /** The value held to the range from 0 to 1. NaN gives 0. */
    public static double saturate(double value) {
        return clamp(value, 0, 1);
    }

    /** The value held to a range. NaN gives the low end. */
    public static double clamp(double value, double low, double high) {
        if (value > high) {
            return high;
        }
        return value > low ? value : low;
    }

    /** The value held within plus and minus a limit. NaN gives 0. */
    public static double within(double value, double limit) {
        return Double.isNaN(value) ? 0 : clamp(value, -limit, limit);
    }

    /** Cosine that is identical on every machine, but too slow for the frame loop. */
    public static double cosDegrees(double degrees) {
        return StrictMath.cos(Math.toRadians(degrees));
    }

    /** Sine that is identical on every machine, but too slow for the frame loop. */
    public static double sinDegrees(double degrees) {
        return StrictMath.sin(Math.toRadians(degrees));
    }

    /** The angle of a cosine, from 0 to 180 degrees. {@code StrictMath.acos} is several times slower on Java 17. */
    public static double acosDegrees(double cosine) {
        return atanDegrees(Math.sqrt((1 - cosine) * (1 + cosine)), cosine);
    }

    /** The angle, from -180 to 180 degrees, of a vector with these components across and along the 0 line. */
    public static double atanDegrees(double across, double along) {
        return Math.toDegrees(StrictMath.atan2(across, along));
    }
}
