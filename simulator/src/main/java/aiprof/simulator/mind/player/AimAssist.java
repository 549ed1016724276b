package aiprof.simulator.mind.player;

import aiprof.simulator.mind.MindContext;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.terrain.Vec3;

/** Pulls the player's gun towards the one enemy that it nearly points at (evidence: engine). It gives no lead. */
public final class AimAssist {
    private static final double WIDEST = Math.toRadians(20);
    private static final double WIDEST_COSINE = SimMath.cosDegrees(20);
    private static final double FULL_WITHIN = Math.toRadians(8.6);
    private static final double FADES_FROM = 135;
    private static final double FADED_AT = 195;

    private final MindContext mind;
    private final Vec3 muzzle = new Vec3();
    private final Vec3 line = new Vec3();

    public AimAssist(MindContext mind) {
        this.mind = mind;
    }

    /** Changes a unit direction that the player aims in to the one that the gun takes. Returns the strength of the pull, from 0 to 1. */
    public double pull(Vec3 aim) {
        Body helped = null;
        for (int place = 0; place < mind.fight.size(); place++) {
            Body enemy = mind.fight.seated(place);
            if (isCandidate(enemy, aim)) {
                if (helped != null) {
                    return 0;
                }
                helped = enemy;
            }
        }
        if (helped == null) {
            return 0;
        }
        double nearness = SimMath.saturate((FADED_AT - drawLineTo(helped)) / (FADED_AT - FADES_FROM));
        // Up to 20 degrees, the chord is within 1% of the angle.
        double share = nearness * SimMath.saturate((WIDEST - aim.distance(line)) / (WIDEST - FULL_WITHIN));
        aim.scale(1 - share).addScaled(line, share).normalize();
        return share;
    }

    private boolean isCandidate(Body enemy, Vec3 aim) {
        if (enemy.side() == mind.body.side() || !enemy.isAlive() || enemy.isHidden()) {
            return false;
        }
        drawLineTo(enemy);
        return aim.dot(line) > WIDEST_COSINE
                && mind.fight
                        .terrain()
                        .canSee(muzzle.x, muzzle.y, muzzle.z, enemy.x(), mind.bodyAimPoints.pelvisY(enemy), enemy.z());
    }

    /** Returns the distance. A shot leaves after the bodies have moved, so the line allows for that one step. */
    private double drawLineTo(Body enemy) {
        Body body = mind.body;
        line.set(
                        enemy.x() + enemy.velocityX() - body.velocityX(),
                        mind.bodyAimPoints.pelvisY(enemy),
                        enemy.z() + enemy.velocityZ() - body.velocityZ())
                .addScaled(mind.gun.position(muzzle), -1);
        double distance = line.length();
        line.normalize();
        return distance;
    }
}
