package aiprof.simulator.world.aim;

import aiprof.simulator.world.terrain.Vec3;

/** Rotates unit vectors without calling trigonometric functions. */
public final class DirectionRotations {
    private DirectionRotations() {}

    /** The sine, by its series: good to 0.0002 up to a right angle, and far better for small angles. */
    public static double sine(double radians) {
        double squared = radians * radians;
        return radians * (1 - squared * (1.0 / 6 - squared * (1.0 / 120 - squared * (1.0 / 5040))));
    }

    /** The cosine, by its series, up to a right angle. */
    public static double cosine(double radians) {
        double squared = radians * radians;
        return 1 - squared * (0.5 - squared * (1.0 / 24 - squared * (1.0 / 720 - squared * (1.0 / 40_320))));
    }

    /** Turns a unit vector towards another by at most the angle, which is at most a right angle. */
    public static void turnTowards(Vec3 direction, Vec3 goal, double radians) {
        double alignment = direction.dot(goal);
        double cosine = cosine(radians);
        if (alignment >= cosine) {
            direction.set(goal);
            return;
        }
        double fromX = direction.x;
        double fromY = direction.y;
        double fromZ = direction.z;
        if (!direction.scale(-alignment).add(goal).normalize()) {
            direction.setLeftOf(goal);
        }
        direction.scale(sine(radians));
        direction.set(direction.x + fromX * cosine, direction.y + fromY * cosine, direction.z + fromZ * cosine);
        direction.normalize();
    }

    /** Raises a unit vector by the angle, which is at most a right angle. */
    public static void pitchUp(Vec3 direction, double radians) {
        double level = Math.sqrt(direction.x * direction.x + direction.z * direction.z);
        if (level > 0) {
            double sine = sine(radians);
            double cosine = cosine(radians);
            double shrink = cosine - sine * direction.y / level;
            direction.set(direction.x * shrink, direction.y * cosine + level * sine, direction.z * shrink);
        }
    }
}
