package aiprof.simulator.world.terrain;

/** A point or direction in the world, with y up. It is mutable so that the frame loop can reuse it. */
public final class Vec3 {
    private static final double NEGLIGIBLE = 1e-18;

    public double x;
    public double y;
    public double z;

    public Vec3() {}

    public Vec3(double x, double y, double z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    public Vec3 set(double newX, double newY, double newZ) {
        x = newX;
        y = newY;
        z = newZ;
        return this;
    }

    public Vec3 set(Vec3 other) {
        return set(other.x, other.y, other.z);
    }

    /** Sets this to the vector from one point to another. */
    public Vec3 setBetween(Vec3 from, Vec3 to) {
        return set(to.x - from.x, to.y - from.y, to.z - from.z);
    }

    /** Sets this to the horizontal unit vector to the left of a direction. */
    public Vec3 setLeftOf(Vec3 forward) {
        set(forward.z, 0, -forward.x);
        return normalize() ? this : set(1, 0, 0);
    }

    public Vec3 setCross(Vec3 first, Vec3 second) {
        return set(
                first.y * second.z - first.z * second.y,
                first.z * second.x - first.x * second.z,
                first.x * second.y - first.y * second.x);
    }

    public Vec3 add(Vec3 other) {
        return set(x + other.x, y + other.y, z + other.z);
    }

    public Vec3 addScaled(Vec3 other, double factor) {
        return set(x + other.x * factor, y + other.y * factor, z + other.z * factor);
    }

    public Vec3 scale(double factor) {
        return set(x * factor, y * factor, z * factor);
    }

    /** Scales to length 1; returns false and changes nothing if the vector has no direction. */
    public boolean normalize() {
        double squared = lengthSquared();
        if (!(squared > NEGLIGIBLE && squared < Double.POSITIVE_INFINITY)) {
            return false;
        }
        // In this form the CPU can compute the square root and the reciprocal in parallel.
        scale(Math.sqrt(squared) * (1 / squared));
        return true;
    }

    public double dot(Vec3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public double lengthSquared() {
        return dot(this);
    }

    public double length() {
        return Math.sqrt(lengthSquared());
    }

    public double distanceSquared(Vec3 other) {
        double alongX = other.x - x;
        double alongY = other.y - y;
        double alongZ = other.z - z;
        return alongX * alongX + alongY * alongY + alongZ * alongZ;
    }

    public double distance(Vec3 other) {
        return Math.sqrt(distanceSquared(other));
    }

    @Override
    public String toString() {
        return "(" + x + ", " + y + ", " + z + ")";
    }
}
