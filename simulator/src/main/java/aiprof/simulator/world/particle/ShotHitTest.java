package aiprof.simulator.world.particle;

import aiprof.simulator.world.Body;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.terrain.Vec3;

/**
 * A stretch of a particle's path, or a line of fire, tested against bodies. The game tests the boxes of 19 posed body
 * parts. Here a body is a capsule: upright, or along the floor while it lies.
 */
public final class ShotHitTest {
    public static final double MISSES = Double.POSITIVE_INFINITY;

    public final Vec3 start = new Vec3();
    public final Vec3 step = new Vec3();

    private final Assumptions assumptions;
    private final Vec3 centre = new Vec3();
    private final Vec3 axis = new Vec3();
    private final Vec3 offset = new Vec3();
    private double halfLength;
    private double radius;

    public ShotHitTest(Assumptions assumptions) {
        this.assumptions = assumptions;
    }

    /** A quick test that rules out most bodies. */
    static boolean mayPassWithin(Vec3 from, double stepX, double stepZ, Body body, double reach) {
        return Math.abs(body.z() - from.z - stepZ / 2) <= Math.abs(stepZ) / 2 + reach
                && Math.abs(body.x() - from.x - stepX / 2) <= Math.abs(stepX) / 2 + reach;
    }

    /** The share of the step at which it comes within a margin of the body: 0 if it starts there, or {@link #MISSES}. */
    public double entry(Body body, double margin) {
        shapeLike(body);
        double reach = radius + margin;
        if (outwards(start, offset).lengthSquared() <= reach * reach) {
            return 0;
        }
        double along = offset.setBetween(centre, start).dot(axis);
        double stepAlong = step.dot(axis);
        double side = firstRoot(
                step.lengthSquared() - stepAlong * stepAlong,
                offset.dot(step) - along * stepAlong,
                offset.lengthSquared() - along * along - reach * reach);
        if (side != MISSES && Math.abs(along + side * stepAlong) <= halfLength) {
            return side;
        }
        return Math.min(capEntry(halfLength, reach), capEntry(-halfLength, reach));
    }

    /** Gives the vector to a point from the nearest point on a body's axis. */
    Vec3 outwards(Body body, Vec3 point, Vec3 result) {
        shapeLike(body);
        return outwards(point, result);
    }

    private Vec3 outwards(Vec3 point, Vec3 result) {
        result.setBetween(centre, point);
        return result.addScaled(axis, -SimMath.within(result.dot(axis), halfLength));
    }

    private void shapeLike(Body body) {
        double bottom = body.bottom();
        double height = body.top() - bottom;
        radius = assumptions.use(Assumption.SHOT_BODY_RADIUS);
        centre.set(body.x(), bottom + height / 2, body.z());
        if (body.isLying()) {
            axis.set(body.facingX(), 0, body.facingZ());
            halfLength = Math.max(0, assumptions.use(Assumption.LYING_REACH) - radius);
        } else {
            axis.set(0, 1, 0);
            halfLength = Math.max(0, height / 2 - radius);
        }
    }

    private double capEntry(double along, double reach) {
        offset.setBetween(centre, start).addScaled(axis, -along);
        return firstRoot(step.lengthSquared(), offset.dot(step), offset.lengthSquared() - reach * reach);
    }

    /** The lower root of a·t² + 2b·t + c, if it lies from 0 to 1. */
    private static double firstRoot(double a, double b, double c) {
        double discriminant = b * b - a * c;
        if (!(discriminant >= 0 && b < 0)) {
            return MISSES;
        }
        double root = (-b - Math.sqrt(discriminant)) / a;
        return root >= 0 && root <= 1 ? root : MISSES;
    }
}
