package aiprof.simulator.senses;

import aiprof.simulator.assumed.Assumption;
import aiprof.simulator.assumed.Assumptions;
import aiprof.simulator.core.Activity;
import aiprof.simulator.core.Body;
import aiprof.simulator.math.Vec3;
import aiprof.simulator.terrain.Terrain;

/** The points on a body that are used for sight and aiming. */
public final class Anatomy {
    private final double pelvisHeight;
    private final double eyeHeight;

    public Anatomy(Assumptions assumptions) {
        pelvisHeight = assumptions.use(Assumption.PELVIS_HEIGHT);
        eyeHeight = assumptions.use(Assumption.EYE_HEIGHT);
    }

    public Vec3 pelvis(Body body, Vec3 result) {
        return result.set(body.x(), pelvisY(body), body.z());
    }

    public double pelvisY(Body body) {
        return isUpright(body) ? body.y() + pelvisHeight : Math.min(body.y() + pelvisHeight, middle(body));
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
        return body.activity() == Activity.FREE && !body.stance().isCrouching();
    }

    private static double middle(Body body) {
        return (body.bottom() + body.top()) / 2;
    }
}
