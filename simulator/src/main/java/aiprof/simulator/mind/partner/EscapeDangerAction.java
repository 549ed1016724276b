package aiprof.simulator.mind.partner;

import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.gun.WeaponPowerEstimator;
import aiprof.simulator.world.particle.Particle;
import aiprof.simulator.world.particle.ParticleSimulation;
import aiprof.simulator.world.terrain.Vec2;
import aiprof.simulator.world.terrain.Vec3;

/** Runs from an explosive that is about to go off near it, and steps back from the brink of a drop. */
final class EscapeDangerAction implements PartnerActionExecutor {
    private static final double BRINK = 10;
    private static final double STRIDE = 25;
    /** How far ahead it follows a projectile's course. */
    private static final double SECONDS_AHEAD = 1.5;

    private final PartnerMind mind;
    private final boolean hasDrops;
    private final WeaponPowerEstimator rating = new WeaponPowerEstimator();
    private final Vec2 danger = new Vec2();
    private final Vec2 place = new Vec2();
    private final Vec2 refuge = new Vec2();

    EscapeDangerAction(PartnerMind mind) {
        this.mind = mind;
        hasDrops = mind.fight.terrain().plan().stream()
                .flatMap(plan -> plan.blocks().stream())
                .anyMatch(block -> !block.isSolid());
    }

    @Override
    public String obstacle(boolean running) {
        if (!seesExplosive() && !(hasDrops && isOnBrink())) {
            return "there is no danger";
        }
        double farthest = -1;
        for (int point = 0; point < DirectionSamples.POINTS; point++) {
            double apart = DirectionSamples.reach(mind, point, STRIDE, place)
                    ? Vec2.length(place.x - danger.x, place.z - danger.z)
                    : -1;
            if (apart > farthest) {
                farthest = apart;
                refuge.set(place.x, place.z);
            }
        }
        return farthest < 0 ? "it has nowhere to run" : POSSIBLE;
    }

    @Override
    public void start() {
        mind.did(AiEventType.RAN_FROM_DANGER);
    }

    @Override
    public void act() {
        mind.movement.goTo(refuge.x, refuge.z);
        PartnerFighterMemory enemy = mind.relations.target();
        if (enemy != null) {
            mind.turnTo(enemy.x(), enemy.z());
        }
    }

    private boolean seesExplosive() {
        Body body = mind.body;
        ParticleSimulation particles = mind.gunSimulation.particles();
        for (int index = 0; index < particles.size(); index++) {
            Particle projectile = particles.get(index);
            double radius = projectile.owner() == body ? 0 : rating.blastRadius(projectile.spec());
            if (radius == 0) {
                continue;
            }
            Vec3 at = projectile.position();
            Vec3 velocity = projectile.velocity();
            double towards = (body.x() - at.x) * velocity.x + (body.z() - at.z) * velocity.z;
            double seconds =
                    SimMath.clamp(towards / (velocity.x * velocity.x + velocity.z * velocity.z), 0, SECONDS_AHEAD);
            danger.set(at.x + velocity.x * seconds, at.z + velocity.z * seconds);
            if (mind.distanceTo(danger.x, danger.z) < radius
                    && mind.fight
                            .terrain()
                            .canSee(body.x(), mind.bodyAimPoints.eyeY(body), body.z(), at.x, at.y, at.z)) {
                return true;
            }
        }
        return false;
    }

    private boolean isOnBrink() {
        for (int point = 0; point < DirectionSamples.POINTS; point++) {
            if (!DirectionSamples.reach(mind, point, BRINK, danger)
                    && mind.fight.terrain().isDrop(danger.x, danger.z)) {
                return true;
            }
        }
        return false;
    }
}
