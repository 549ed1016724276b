package aiprof.simulator.melee;

/** The few angles that melee cannot do without. They are the same on every machine. */
final class Angles {
    private Angles() {}

    /** From 0 to 180 degrees. */
    static double degreesOf(double cosine) {
        return Math.toDegrees(StrictMath.acos(cosine));
    }

    /** From -180 to 180 degrees, for a vector with these parts across and along the line that is 0. */
    static double degreesOf(double across, double along) {
        return Math.toDegrees(StrictMath.atan2(across, along));
    }
}
