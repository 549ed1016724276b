package aiprof.simulator.world.terrain;

import aiprof.model.mechanics.arena.ArenaBlockIndex;
import aiprof.model.mechanics.arena.WalkGrid;
import java.util.Arrays;

/**
 * An A* search from one goal cell, which is resumed whenever it is asked about a cell that it has not settled. Costs are
 * whole numbers and exact, so no answer depends on what was asked before.
 */
final class AStarSearch {
    private static final int STRAIGHT_COST = 5;
    private static final int DIAGONAL_COST = 7;
    private static final int KEY_BITS = 21;
    private static final int KEY_MASK = (1 << KEY_BITS) - 1;
    private static final int UNSEEN = 0;

    private final WalkGrid grid;
    private final ArenaBlockIndex obstacles;
    /** The cost from the goal plus one: negative while tentative, positive once settled. */
    private final int[] costs;
    /** The cell to head for from each cell. Cell 0 is never walkable, and means unknown. */
    private final char[] headings;

    private final LongHeap frontier = new LongHeap();
    private int goal;
    private int firstAsked;

    AStarSearch(WalkGrid grid, ArenaBlockIndex obstacles) {
        this.grid = grid;
        this.obstacles = obstacles;
        costs = new int[grid.cells()];
        headings = new char[grid.cells()];
    }

    int goal() {
        return goal;
    }

    void restart(int goalCell, int fromCell) {
        Arrays.fill(costs, UNSEEN);
        Arrays.fill(headings, (char) 0);
        frontier.clear();
        goal = goalCell;
        firstAsked = fromCell;
        offer(goal, 1);
    }

    /** The farthest cell on the path that can be reached in a straight line. */
    int heading(int cell) {
        if (headings[cell] == 0) {
            int farthest = next(cell);
            int beyond = next(farthest);
            while (farthest != goal
                    && !obstacles.anyCrosses(grid.x(cell), grid.z(cell), grid.x(beyond), grid.z(beyond))) {
                farthest = beyond;
                beyond = next(beyond);
            }
            headings[cell] = (char) farthest;
        }
        return headings[cell];
    }

    /** The next cell on a shortest path, or the goal itself. The cell must be connected to the goal. */
    int next(int cell) {
        while (costs[cell] <= 0) {
            settleNearest();
        }
        // Diagonals first: they get round a corner soonest.
        for (int direction = WalkGrid.DIRECTIONS - 1; direction >= 0; direction--) {
            int neighbour = grid.neighbour(cell, direction);
            if (neighbour != WalkGrid.NO_CELL
                    && costs[neighbour] > 0
                    && costs[neighbour] + stepCost(direction) == costs[cell]) {
                return neighbour;
            }
        }
        return goal;
    }

    private void settleNearest() {
        int cell = (int) (frontier.pop() & KEY_MASK);
        if (costs[cell] > 0) {
            return;
        }
        costs[cell] = -costs[cell];
        for (int direction = 0; direction < WalkGrid.DIRECTIONS; direction++) {
            int neighbour = grid.neighbour(cell, direction);
            int cost = costs[cell] + stepCost(direction);
            if (neighbour != WalkGrid.NO_CELL && (costs[neighbour] == UNSEEN || cost < -costs[neighbour])) {
                offer(neighbour, cost);
            }
        }
    }

    /** Ties go to the lower cost, so a cell is settled after all its neighbours on a shortest path. */
    private void offer(int cell, int cost) {
        costs[cell] = -cost;
        int across = Math.abs(grid.column(cell) - grid.column(firstAsked));
        int along = Math.abs(grid.row(cell) - grid.row(firstAsked));
        long estimate =
                cost + (long) STRAIGHT_COST * Math.abs(across - along) + (long) DIAGONAL_COST * Math.min(across, along);
        frontier.push(estimate << (2 * KEY_BITS) | (long) cost << KEY_BITS | cell);
    }

    private static int stepCost(int direction) {
        return WalkGrid.isDiagonal(direction) ? DIAGONAL_COST : STRAIGHT_COST;
    }
}
