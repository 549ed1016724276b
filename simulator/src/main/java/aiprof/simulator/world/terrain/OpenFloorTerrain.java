package aiprof.simulator.world.terrain;

import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.assumption.Assumptions;

/** An empty disc. Its edge stops bodies, so that a retreat ends, but does not block sight or shots. */
public final class OpenFloorTerrain implements Terrain {
    /** The share of the radius that starting positions may use before the floor is enlarged. */
    private static final double START_SHARE = 0.9;

    private final Assumptions assumptions;
    private final double leastRadius;
    private double radius;

    public OpenFloorTerrain(Assumptions assumptions) {
        this(assumptions, assumptions.use(Assumption.FLOOR_RADIUS));
    }

    private OpenFloorTerrain(Assumptions assumptions, double leastRadius) {
        this.assumptions = assumptions;
        this.leastRadius = leastRadius;
        radius = leastRadius;
    }

    /** A floor with no rim. */
    public static OpenFloorTerrain boundless(Assumptions assumptions) {
        return new OpenFloorTerrain(assumptions, Double.POSITIVE_INFINITY);
    }

    /** The radius in the most recently started duel. */
    public double radius() {
        return radius;
    }

    @Override
    public void spawn(int seat, int member, int members, double distance, Vec2 position, Vec2 facing) {
        radius = Math.max(leastRadius, distance / 2 / START_SHARE);
        int forward = seat == 0 ? 1 : -1;
        double across = members == 1 ? 0 : (member - (members - 1) / 2.0) * assumptions.use(Assumption.ALLY_SPACING);
        position.set(0, 0);
        move(position, across * forward, -forward * distance / 2);
        facing.set(0, forward);
    }

    @Override
    public boolean move(Vec2 position, double stepX, double stepZ) {
        double x = position.x + stepX;
        double z = position.z + stepZ;
        if (holds(x, z)) {
            position.set(x, z);
            return true;
        }
        double scale = radius / Vec2.length(x, z);
        position.set(x * scale, z * scale);
        return false;
    }

    @Override
    public boolean canWalk(double fromX, double fromZ, double toX, double toZ) {
        // A body that was stopped by the rim may lie a rounding error outside it.
        return holds(toX * (1 - 1e-9), toZ * (1 - 1e-9));
    }

    @Override
    public boolean nextStep(double fromX, double fromZ, double toX, double toZ, Vec2 direction) {
        direction.setDirection(toX - fromX, toZ - fromZ);
        return true;
    }

    @Override
    public double pathLength(double fromX, double fromZ, double toX, double toZ) {
        return Vec2.length(toX - fromX, toZ - fromZ);
    }

    @Override
    public boolean canSee(double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
        return true;
    }

    @Override
    public double clearShare(double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
        return shareAboveFloor(fromY, toY);
    }

    static double shareAboveFloor(double fromY, double toY) {
        if (toY >= 0) {
            return 1;
        }
        return fromY <= 0 ? 0 : fromY / (fromY - toY);
    }

    @Override
    public double dangerDistance(double fromX, double fromZ, double directionX, double directionZ, double limit) {
        return Double.POSITIVE_INFINITY;
    }

    @Override
    public boolean isDrop(double x, double z) {
        return false;
    }

    private boolean holds(double x, double z) {
        return x * x + z * z <= radius * radius;
    }
}
