package aiprof.simulator.world;

/** Stops bodies from moving into each other. It never pushes them apart. */
final class BodyCollisions {
    /** Bodies that have just been stopped may be apart by a rounding error. */
    private static final double ROUNDING = 1e-6;

    private BodyCollisions() {}

    /** Takes back what this frame's movement carried each body into another. They touch within the given distance. */
    static void resolve(Body[] bodies, double touching) {
        for (int later = 1; later < bodies.length; later++) {
            for (int earlier = 0; earlier < later; earlier++) {
                Body one = bodies[earlier];
                Body other = bodies[later];
                double apartX = other.x() - one.x();
                double apartZ = other.z() - one.z();
                if (apartX * apartX + apartZ * apartZ < touching * touching + ROUNDING && meet(one, other)) {
                    one.obstructed = true;
                    other.obstructed = true;
                    stop(one, other, touching);
                }
            }
        }
    }

    private static boolean meet(Body one, Body other) {
        return one.isAlive()
                && other.isAlive()
                && one.playback().thrower() != other
                && other.playback().thrower() != one
                && one.bottom() < other.top()
                && other.bottom() < one.top();
    }

    private static void stop(Body one, Body other, double touching) {
        double distance = one.distanceTo(other);
        if (distance == 0 || distance >= touching) {
            return;
        }
        double alongX = (other.x() - one.x()) / distance;
        double alongZ = (other.z() - one.z()) / distance;
        double approach = Math.max(0, one.velocityX() * alongX + one.velocityZ() * alongZ);
        double otherApproach = Math.max(0, -other.velocityX() * alongX - other.velocityZ() * alongZ);
        double lost = SimMath.saturate((touching - distance) / (approach + otherApproach));
        if (approach > 0) {
            one.travel(-alongX * approach * lost, -alongZ * approach * lost);
        }
        if (otherApproach > 0) {
            other.travel(alongX * otherApproach * lost, alongZ * otherApproach * lost);
        }
    }
}
