package aiprof.simulator.world.terrain;

import aiprof.model.mechanics.arena.ArenaBlockIndex;
import aiprof.model.mechanics.arena.FloorPlan;
import aiprof.model.mechanics.arena.WalkGrid;
import org.jspecify.annotations.Nullable;

/** Finds paths around a room's blocks. Searches are cached by goal, and nearby goals share one. */
final class Pathfinder {
    /** The side, in cells, of the patch of goals that share a search. */
    private static final int PATCH = 4;

    private static final int MOST_CELLS_KEPT = 2_000_000;

    private final ArenaTerrain terrain;
    private final WalkGrid grid;
    private final ArenaBlockIndex obstacles;
    private final @Nullable AStarSearch[] byGoal;
    private final @Nullable AStarSearch[] kept;
    private int oldest;

    Pathfinder(ArenaTerrain terrain, FloorPlan plan, double bodyRadius) {
        this.terrain = terrain;
        grid = new WalkGrid(plan, bodyRadius);
        obstacles = new ArenaBlockIndex(plan, block -> true, grid.clearance());
        byGoal = new AStarSearch[grid.cells()];
        kept = new AStarSearch[Math.min(grid.cells(), MOST_CELLS_KEPT / grid.cells())];
    }

    /**
     * Sets the direction to take when the straight line is blocked. Returns false, leaving it unchanged, if there is no
     * path.
     */
    boolean nextStep(double fromX, double fromZ, double toX, double toZ, Vec2 direction) {
        int cell = grid.cellNear(fromX, fromZ);
        AStarSearch search = searchFor(cell, toX, toZ);
        if (search == null) {
            return false;
        }
        int heading = search.heading(cell);
        if (!terrain.canWalk(fromX, fromZ, grid.x(heading), grid.z(heading))) {
            heading = search.next(cell);
        }
        if (cell == search.goal() && Vec2.length(grid.x(cell) - fromX, grid.z(cell) - fromZ) < 1) {
            direction.setDirection(toX - fromX, toZ - fromZ);
        } else {
            direction.setDirection(grid.x(heading) - fromX, grid.z(heading) - fromZ);
        }
        return true;
    }

    /** The length of the smoothed path; infinite if there is none. */
    double length(double fromX, double fromZ, double toX, double toZ) {
        int cell = grid.cellNear(fromX, fromZ);
        AStarSearch search = searchFor(cell, toX, toZ);
        if (search == null) {
            return Double.POSITIVE_INFINITY;
        }
        double length = 0;
        double x = fromX;
        double z = fromZ;
        do {
            cell = search.heading(cell);
            length += Vec2.length(grid.x(cell) - x, grid.z(cell) - z);
            x = grid.x(cell);
            z = grid.z(cell);
        } while (cell != search.goal() && !terrain.canWalk(x, z, toX, toZ));
        return length + Vec2.length(toX - x, toZ - z);
    }

    private @Nullable AStarSearch searchFor(int fromCell, double toX, double toZ) {
        int goal = grid.cellNear(toX, toZ);
        if (!grid.connects(fromCell, goal)) {
            return null;
        }
        int shared = grid.openCell(patchCentre(grid.column(goal)), patchCentre(grid.row(goal)));
        if (grid.connects(shared, goal)
                && !obstacles.anyCrosses(grid.x(shared), grid.z(shared), grid.x(goal), grid.z(goal))
                && terrain.canWalk(grid.x(shared), grid.z(shared), toX, toZ)) {
            goal = shared;
        }
        AStarSearch search = byGoal[goal];
        return search != null ? search : start(goal, fromCell);
    }

    private AStarSearch start(int goal, int fromCell) {
        AStarSearch search = kept[oldest];
        if (search == null) {
            search = new AStarSearch(grid, obstacles);
        } else {
            byGoal[search.goal()] = null;
        }
        search.restart(goal, fromCell);
        kept[oldest] = search;
        byGoal[goal] = search;
        oldest = (oldest + 1) % kept.length;
        return search;
    }

    private static int patchCentre(int index) {
        return index / PATCH * PATCH + PATCH / 2;
    }
}
