package aiprof.simulator.core;

import aiprof.simulator.terrain.Point;

/** Keeps bodies out of each other. */
final class Crowding {
    /** Bodies that have just been parted may overlap by a rounding error. */
    private static final double TOUCHING = 1e-6;

    private Crowding() {}

    static void separate(Body[] bodies, double gap) {
        for (int later = 1; later < bodies.length; later++) {
            for (int earlier = 0; earlier < later; earlier++) {
                Body one = bodies[earlier];
                Body other = bodies[later];
                double apartX = other.x() - one.x();
                double apartZ = other.z() - one.z();
                if (apartX * apartX + apartZ * apartZ < gap * gap - TOUCHING && isSolid(one) && isSolid(other)) {
                    part(one, other, gap);
                }
            }
        }
    }

    private static boolean isSolid(Body body) {
        return body.isAlive() && body.activity() != Activity.THROWN;
    }

    /** Each gives way by its share of the approach, so that running into someone does not shove them. */
    private static void part(Body one, Body other, double gap) {
        double apartX = other.x() - one.x();
        double apartZ = other.z() - one.z();
        double distance = Point.length(apartX, apartZ);
        double alongX = distance > 0 ? apartX / distance : one.facingX();
        double alongZ = distance > 0 ? apartZ / distance : one.facingZ();
        double oneApproach = Math.max(0, one.velocityX() * alongX + one.velocityZ() * alongZ);
        double otherApproach = Math.max(0, -other.velocityX() * alongX - other.velocityZ() * alongZ);
        double approach = oneApproach + otherApproach;
        double overlap = gap - distance;
        double oneGives = overlap * (approach > 0 ? oneApproach / approach : 0.5);
        if (oneGives > 0) {
            one.travel(-alongX * oneGives, -alongZ * oneGives);
        }
        if (oneGives < overlap) {
            other.travel(alongX * (overlap - oneGives), alongZ * (overlap - oneGives));
        }
    }
}
