package aiprof.simulator.mind.melee;

/** The few angle calculations that melee needs. Results are identical on every machine. */
final class MeleeAngles {
    private MeleeAngles() {}

    /** From 0 to 180 degrees. */
    static double degreesOf(double cosine) {
        return Math.toDegrees(StrictMath.acos(cosine));
    }

    /** The angle, from -180 to 180 degrees, of a vector with these components across and along the 0 line. */
    static double degreesOf(double across, double along) {
        return Math.toDegrees(StrictMath.atan2(across, along));
    }
}
