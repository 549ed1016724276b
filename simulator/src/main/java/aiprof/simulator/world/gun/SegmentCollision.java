package aiprof.simulator.world.gun;

import aiprof.simulator.world.Body;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.terrain.Vec3;

/** One frame's path of a projectile, or a line of fire, tested against the upright capsules of bodies. */
public final class SegmentCollision {
    public static final double MISSES = Double.POSITIVE_INFINITY;

    public final Vec3 start = new Vec3();
    public final Vec3 step = new Vec3();

    /** A quick test that rules out most bodies. */
    boolean mayPassWithin(Body body, double reach) {
        return Math.abs(body.x() - start.x - step.x / 2) <= Math.abs(step.x) / 2 + reach
                && Math.abs(body.z() - start.z - step.z / 2) <= Math.abs(step.z) / 2 + reach;
    }

    /** The fraction of the step at which it comes within a margin of the body, or {@link #MISSES}. */
    public double entry(Body body, double bodyRadius, double margin) {
        double bottom = body.bottom();
        double top = body.top();
        double lowest = Math.min(bottom + bodyRadius, (bottom + top) / 2);
        double highest = Math.max(top - bodyRadius, lowest);
        double toX = body.x() - start.x;
        double toZ = body.z() - start.z;
        double levelSquared = step.x * step.x + step.z * step.z;
        double levelPart = toX * step.x + toZ * step.z;
        double lengthSquared = levelSquared + step.y * step.y;

        // The horizontally nearest point gives a height on the capsule's axis, and that the nearest 3D point.
        double share = SimMath.saturate(levelPart / levelSquared);
        double toY = SimMath.clamp(start.y + step.y * share, lowest, highest) - start.y;
        share = SimMath.saturate((levelPart + toY * step.y) / lengthSquared);
        double offX = toX - step.x * share;
        double offY = SimMath.clamp(start.y + step.y * share, lowest, highest) - start.y - step.y * share;
        double offZ = toZ - step.z * share;
        double reach = bodyRadius + margin;
        double depthSquared = reach * reach - (offX * offX + offY * offY + offZ * offZ);
        return depthSquared >= 0 ? SimMath.saturate(share - Math.sqrt(depthSquared / lengthSquared)) : MISSES;
    }
}
