package aiprof.simulator.world.particle;

import aiprof.model.mechanics.particle.AttractorSpec;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.senses.BodyAimPoints;
import aiprof.simulator.world.terrain.Vec3;
import org.jspecify.annotations.Nullable;

/** Finds the characters that a particle can be attracted to. Whom its owner was aiming at plays no part. */
final class AttractorSearch {
    private static final double UNFIT = Double.POSITIVE_INFINITY;
    private static final double PRESENT_TARGET_SHARE = 0.9;

    private final Fight fight;
    private final BodyAimPoints bodyAimPoints;
    private final Vec3 offset = new Vec3();

    AttractorSearch(Fight fight, BodyAimPoints bodyAimPoints) {
        this.fight = fight;
        this.bodyAimPoints = bodyAimPoints;
    }

    /** The target with the lowest score. */
    @Nullable
    Body best(Particle particle) {
        Body best = null;
        double lowest = UNFIT;
        for (int place = 0; particle.spec.attractor() != null && place < fight.size(); place++) {
            double score = score(particle, fight.seated(place));
            if (score < lowest) {
                lowest = score;
                best = fight.seated(place);
            }
        }
        return best;
    }

    boolean qualifies(Particle particle, Body body) {
        return score(particle, body) < UNFIT;
    }

    /** Gives the vector from a particle to a body's chest. */
    Vec3 offsetTo(Particle particle, Body body, Vec3 result) {
        return result.set(body.x(), (bodyAimPoints.pelvisY(body) + bodyAimPoints.eyeY(body)) / 2, body.z())
                .addScaled(particle.position, -1);
    }

    private double score(Particle particle, Body body) {
        AttractorSpec spec = particle.spec.attractor();
        if (spec == null || !body.isAlive() || !isOfTheKind(particle, spec, body)) {
            return UNFIT;
        }
        double distance = offsetTo(particle, body, offset).length();
        Vec3 from = particle.position;
        if (!(distance <= particle.read(spec.maxDistance()))
                || (spec.needsView()
                        && !fight.terrain().canSee(from.x, from.y, from.z, body.x(), from.y + offset.y, body.z()))) {
            return UNFIT;
        }
        double score = body == particle.attractor ? PRESENT_TARGET_SHARE * distance : distance;
        AttractorSpec.Cone cone = spec.cone();
        if (cone == null || distance == 0) {
            return score;
        }
        double degrees = SimMath.acosDegrees(SimMath.within(offset.dot(particle.forward) / distance, 1));
        if (degrees > particle.read(cone.maxAngle())) {
            return UNFIT;
        }
        double least = particle.read(cone.selectMin());
        double share = degrees <= least
                ? 0
                : SimMath.saturate((degrees - least) / Math.max(0, particle.read(cone.selectMax()) - least));
        return score * (1 + share * (particle.read(cone.weight()) - 1));
    }

    private static boolean isOfTheKind(Particle particle, AttractorSpec spec, Body body) {
        return switch (spec.target()) {
            case AllCharacters -> true;
            case Characters -> body != particle.owner;
            case Hostiles -> body.side() != particle.owner.side();
            default -> body == particle.inheritedTarget;
        };
    }
}
