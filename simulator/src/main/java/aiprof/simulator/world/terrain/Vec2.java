package aiprof.simulator.world.terrain;

/** A point or direction on the floor. Callers keep one and have it filled in, so that no frame allocates. */
public final class Vec2 {
    public double x;
    public double z;

    public void set(double newX, double newZ) {
        x = newX;
        z = newZ;
    }

    /** Sets this to the given vector normalised, or to zero if that is zero. */
    public void setDirection(double alongX, double alongZ) {
        double length = length(alongX, alongZ);
        if (length > 0) {
            set(alongX / length, alongZ / length);
        } else {
            set(0, 0);
        }
    }

    public static double length(double x, double z) {
        return Math.sqrt(x * x + z * z);
    }
}
