package aiprof.simulator.world;

import aiprof.simulator.world.terrain.Vec2;

/** Stops bodies from moving into each other. It never pushes them apart. */
final class BodyCollisionResolver {
    /** Bodies that have just been stopped may be apart by a rounding error. */
    private static final double ROUNDING = 1e-6;

    private BodyCollisionResolver() {}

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

    /** Goes by the line between them before they moved, since two that overlap may have passed each other. */
    private static void stop(Body one, Body other, double touching) {
        double apartX = other.x() - one.x();
        double apartZ = other.z() - one.z();
        double beforeX = apartX - other.velocityX() + one.velocityX();
        double beforeZ = apartZ - other.velocityZ() + one.velocityZ();
        double before = Vec2.length(beforeX, beforeZ);
        if (before == 0) {
            return;
        }
        double alongX = beforeX / before;
        double alongZ = beforeZ / before;
        double approach = Math.max(0, one.velocityX() * alongX + one.velocityZ() * alongZ);
        double otherApproach = Math.max(0, -other.velocityX() * alongX - other.velocityZ() * alongZ);
        double lost = SimMath.saturate((touching - apartX * alongX - apartZ * alongZ) / (approach + otherApproach));
        if (approach > 0) {
            one.travel(-alongX * approach * lost, -alongZ * approach * lost);
        }
        if (otherApproach > 0) {
            other.travel(alongX * otherApproach * lost, alongZ * otherApproach * lost);
        }
    }
}
