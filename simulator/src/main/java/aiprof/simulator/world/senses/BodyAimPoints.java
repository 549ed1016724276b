package aiprof.simulator.world.senses;

import aiprof.simulator.world.AnimationClip;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.terrain.Terrain;
import aiprof.simulator.world.terrain.Vec3;

/** The points on a body that are used for sight and aiming. */
public final class BodyAimPoints {
    private final Assumptions assumptions;
    private final double eyeHeight;

    public BodyAimPoints(Assumptions assumptions) {
        this.assumptions = assumptions;
        eyeHeight = assumptions.use(Assumption.EYE_HEIGHT);
    }

    public Vec3 pelvis(Body body, Vec3 result) {
        return result.set(body.x(), pelvisY(body), body.z());
    }

    public double pelvisY(Body body) {
        AnimationClip shape = body.playback().shape();
        if (shape.hasPelvis()) {
            return body.y() + shape.pelvis(body.playback().shapeFrame());
        }
        double standing = body.y() + assumptions.use(Assumption.PELVIS_HEIGHT);
        return isUpright(body) ? standing : Math.min(standing, middle(body));
    }

    public double eyeY(Body body) {
        return isUpright(body) ? body.y() + eyeHeight : Math.min(body.y() + eyeHeight, body.top());
    }

    /** Whether a ray from the watcher's eyes reaches the other's pelvis, head or feet. */
    public boolean hasClearView(Body watcher, Body other) {
        Terrain terrain = watcher.fight().terrain();
        double eyes = eyeY(watcher);
        return terrain.canSee(watcher.x(), eyes, watcher.z(), other.x(), pelvisY(other), other.z())
                || terrain.canSee(watcher.x(), eyes, watcher.z(), other.x(), eyeY(other), other.z())
                || terrain.canSee(watcher.x(), eyes, watcher.z(), other.x(), other.y() + 1, other.z());
    }

    /** Whether the body has its full standing height. */
    public static boolean isUpright(Body body) {
        return body.activity() == BodyActivity.FREE && !body.stance().isCrouching();
    }

    private static double middle(Body body) {
        return (body.bottom() + body.top()) / 2;
    }
}
