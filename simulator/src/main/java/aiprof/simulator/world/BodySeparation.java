package aiprof.simulator.world;

import aiprof.simulator.world.terrain.Vec2;

/** Separates overlapping bodies. */
final class BodySeparation {
    /** Bodies that have just been parted may overlap by a rounding error. */
    private static final double TOUCHING = 1e-6;

    private BodySeparation() {}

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
        return body.isAlive() && body.activity() != BodyActivity.THROWN;
    }

    /** Each moves back by its share of the approach, so running into someone does not push them. */
    private static void part(Body one, Body other, double gap) {
        double apartX = other.x() - one.x();
        double apartZ = other.z() - one.z();
        double distance = Vec2.length(apartX, apartZ);
        double scale = 1 / distance;
        double alongX = distance > 0 ? apartX * scale : one.facingX();
        double alongZ = distance > 0 ? apartZ * scale : one.facingZ();
        double overlap = gap - distance;
        double oneGives = overlap
                * share(
                        one.velocityX() * apartX + one.velocityZ() * apartZ,
                        -other.velocityX() * apartX - other.velocityZ() * apartZ);
        if (oneGives > 0) {
            one.travel(-alongX * oneGives, -alongZ * oneGives);
        }
        if (oneGives < overlap) {
            other.travel(alongX * (overlap - oneGives), alongZ * (overlap - oneGives));
        }
    }

    private static double share(double approach, double otherApproach) {
        if (otherApproach <= 0) {
            return approach > 0 ? 1 : 0.5;
        }
        return approach > 0 ? approach / (approach + otherApproach) : 0;
    }
}
