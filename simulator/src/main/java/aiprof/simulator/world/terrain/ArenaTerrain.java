package aiprof.simulator.world.terrain;

import aiprof.model.mechanics.arena.ArenaBlock;
import aiprof.model.mechanics.arena.ArenaBlockIndex;
import aiprof.model.mechanics.arena.FloorPlan;
import aiprof.simulator.world.assumption.Assumptions;
import java.util.Optional;

/** An arena's walls, cover and drops. A body is a point here, and every block is grown by the body's radius instead. */
public final class ArenaTerrain implements Terrain {
    /** How near an AI comes to a wall. */
    private static final double WALL_RADIUS = 3;

    /** A body that was stopped by a block may lie a rounding error inside it. */
    private static final double SLACK = 1e-6;
    /** Longer steps are taken in parts, so that none jumps round a corner. */
    private static final double LONGEST_STEP = 2;

    private static final int MOST_PARTS = 1000;

    private final FloorPlan plan;
    private final Optional<FloorPlan> shownPlan;
    private final double halfWidth;
    private final double halfDepth;
    private final double reachX;
    private final double reachZ;
    private final ArenaBlockIndex solids;
    private final ArenaBlockIndex grownSolids;
    private final ArenaBlockIndex drops;
    private final ArenaBlockIndex grownDrops;
    private final Pathfinder pathfinder;
    private final StartPositionFinder positions;

    public ArenaTerrain(FloorPlan plan, Assumptions assumptions) {
        this.plan = plan;
        shownPlan = Optional.of(plan);
        double radius = WALL_RADIUS;
        halfWidth = plan.width() / 2;
        halfDepth = plan.depth() / 2;
        reachX = Math.max(0, halfWidth - radius);
        reachZ = Math.max(0, halfDepth - radius);
        solids = new ArenaBlockIndex(plan, ArenaBlock::isSolid, 0);
        grownSolids = new ArenaBlockIndex(plan, ArenaBlock::isSolid, radius - SLACK);
        drops = new ArenaBlockIndex(plan, block -> !block.isSolid(), 0);
        grownDrops = new ArenaBlockIndex(plan, block -> !block.isSolid(), radius - SLACK);
        pathfinder = new Pathfinder(this, plan, radius);
        positions = new StartPositionFinder(this, plan, assumptions);
    }

    @Override
    public Optional<FloorPlan> plan() {
        return shownPlan;
    }

    @Override
    public void spawn(int seat, int member, int members, double distance, Vec2 position, Vec2 facing) {
        positions.place(seat, member, position, facing);
    }

    @Override
    public boolean move(Vec2 position, double stepX, double stepZ) {
        double x = position.x + stepX;
        double z = position.z + stepZ;
        if (holds(x, z, 0) && !grownSolids.anyOverlaps(position.x, position.z, x, z)) {
            position.set(x, z);
            return true;
        }
        return squeeze(position, stepX, stepZ);
    }

    private boolean squeeze(Vec2 position, double stepX, double stepZ) {
        double length = Math.abs(stepX) + Math.abs(stepZ);
        if (!Double.isFinite(length)) {
            return false;
        }
        int parts = (int) Math.min(MOST_PARTS, length / LONGEST_STEP + 1);
        boolean whole = true;
        for (int part = 0; part < parts; part++) {
            whole &= slide(position, stepX / parts, stepZ / parts);
        }
        return whole;
    }

    @Override
    public boolean canWalk(double fromX, double fromZ, double toX, double toZ) {
        if (!holds(toX, toZ, SLACK) || grownSolids.anyCrosses(fromX, fromZ, toX, toZ)) {
            return false;
        }
        for (int index = 0; index < drops.size(); index++) {
            ArenaBlock brink = grownDrops.get(index);
            // A body keeps away from the edge of a drop, unless it or its goal is already there.
            if (brink.crosses(fromX, fromZ, toX, toZ)
                    && (drops.get(index).crosses(fromX, fromZ, toX, toZ)
                            || !(brink.contains(fromX, fromZ) || brink.contains(toX, toZ)))) {
                return false;
            }
        }
        return true;
    }

    @Override
    public boolean nextStep(double fromX, double fromZ, double toX, double toZ, Vec2 direction) {
        boolean straight = canWalk(fromX, fromZ, toX, toZ);
        if (!straight && pathfinder.nextStep(fromX, fromZ, toX, toZ, direction)) {
            return true;
        }
        direction.setDirection(toX - fromX, toZ - fromZ);
        return straight;
    }

    @Override
    public double pathLength(double fromX, double fromZ, double toX, double toZ) {
        return canWalk(fromX, fromZ, toX, toZ)
                ? Vec2.length(toX - fromX, toZ - fromZ)
                : pathfinder.length(fromX, fromZ, toX, toZ);
    }

    @Override
    public boolean canSee(double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
        return solids.entry(fromX, fromY, fromZ, toX, toY, toZ) == ArenaBlock.MISSES;
    }

    @Override
    public double clearShare(double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
        double share = Math.min(
                OpenFloorTerrain.shareAboveFloor(fromY, toY),
                Math.min(shareWithin(fromX, toX, halfWidth), shareWithin(fromZ, toZ, halfDepth)));
        return Math.min(share, solids.entry(fromX, fromY, fromZ, toX, toY, toZ));
    }

    @Override
    public double dangerDistance(double fromX, double fromZ, double directionX, double directionZ, double limit) {
        double reach = Math.min(limit, plan.width() + plan.depth());
        double toX = fromX + directionX * reach;
        double toZ = fromZ + directionZ * reach;
        double share = drops.entry(fromX, -1, fromZ, toX, -1, toZ);
        boolean met = share != ArenaBlock.MISSES
                && !solids.anyCrosses(
                        fromX, fromZ, fromX + directionX * reach * share, fromZ + directionZ * reach * share);
        return met ? share * reach : Double.POSITIVE_INFINITY;
    }

    @Override
    public boolean isDrop(double x, double z) {
        for (int index = 0; index < drops.size(); index++) {
            ArenaBlock drop = drops.get(index);
            // Edges count, or two drops side by side would leave a line to stand on.
            if (x >= drop.minX() && x <= drop.maxX() && z >= drop.minZ() && z <= drop.maxZ()) {
                return true;
            }
        }
        return false;
    }

    /** Steps along x and then along z, each as far as it can. */
    private boolean slide(Vec2 position, double stepX, double stepZ) {
        double x = Math.max(-reachX, Math.min(reachX, position.x + stepX));
        for (int index = 0; index < grownSolids.size(); index++) {
            ArenaBlock solid = grownSolids.get(index);
            if (position.z > solid.minZ() && position.z < solid.maxZ()) {
                x = stopped(position.x, x, solid.minX(), solid.maxX());
            }
        }
        double z = Math.max(-reachZ, Math.min(reachZ, position.z + stepZ));
        for (int index = 0; index < grownSolids.size(); index++) {
            ArenaBlock solid = grownSolids.get(index);
            if (x > solid.minX() && x < solid.maxX()) {
                z = stopped(position.z, z, solid.minZ(), solid.maxZ());
            }
        }
        boolean whole = x == position.x + stepX && z == position.z + stepZ;
        position.set(x, z);
        return whole;
    }

    private static double stopped(double from, double to, double low, double high) {
        if (from <= low && to > low) {
            return Math.max(from, low - SLACK);
        }
        return from >= high && to < high ? Math.min(from, high + SLACK) : to;
    }

    private static double shareWithin(double from, double to, double limit) {
        if (Math.abs(to) <= limit) {
            return 1;
        }
        return Math.abs(from) >= limit ? 0 : (Math.copySign(limit, to) - from) / (to - from);
    }

    private boolean holds(double x, double z, double slack) {
        return Math.abs(x) <= reachX + slack && Math.abs(z) <= reachZ + slack;
    }
}
