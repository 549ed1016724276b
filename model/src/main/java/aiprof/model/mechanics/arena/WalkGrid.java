package aiprof.model.mechanics.arena;

import java.util.Arrays;

/** A room cut into square cells. A cell is open if a body can stand at its centre, clear of every block and the outer wall. */
public final class WalkGrid {
    public static final double CELL = 5;
    public static final int NO_CELL = -1;
    /** The default radius of a character's body. */
    public static final double BODY_RADIUS = 3;
    /** The number of neighbour directions. The first four are straight, the rest diagonal. */
    public static final int DIRECTIONS = 8;

    private static final int[] COLUMN_STEPS = {1, -1, 0, 0, 1, -1, 1, -1};
    private static final int[] ROW_STEPS = {0, 0, 1, -1, 1, -1, -1, 1};
    private static final int STRAIGHT_DIRECTIONS = 4;
    private static final int SEARCHED_CELLS = 2;
    private static final int CLOSED = 0;
    private static final int UNLABELLED = -1;

    private final ArenaBlockIndex blocks;
    private final int columns;
    private final int rows;
    private final double clearance;
    private final int[] regions;

    /** The row of each cell, which spares a division. */
    private final char[] rowOf;

    public WalkGrid(FloorPlan plan, double bodyRadius) {
        blocks = new ArenaBlockIndex(plan, block -> true, 0);
        // More than half a cell, so that no block fits between two open centres.
        clearance = Math.max(bodyRadius, CELL / 2) + 0.5;
        // The outermost cells lie beyond the wall, so every open cell has all its neighbours.
        columns = 2 * (int) Math.ceil(plan.width() / 2 / CELL) + 1;
        rows = 2 * (int) Math.ceil(plan.depth() / 2 / CELL) + 1;
        regions = new int[columns * rows];
        rowOf = new char[regions.length];
        for (int row = 0; row < rows; row++) {
            Arrays.fill(rowOf, row * columns, (row + 1) * columns, (char) row);
        }
        ArenaBlock floor = new ArenaBlock(-plan.width() / 2, -plan.depth() / 2, plan.width() / 2, plan.depth() / 2, 0);
        mark(floor.grown(-clearance), UNLABELLED);
        plan.blocks().forEach(block -> mark(block.grown(clearance), CLOSED));
        labelRegions();
    }

    public int cells() {
        return regions.length;
    }

    /** The minimum distance from an open cell's centre to any block. */
    public double clearance() {
        return clearance;
    }

    public int column(int cell) {
        return cell - rowOf[cell] * columns;
    }

    public int row(int cell) {
        return rowOf[cell];
    }

    public double x(int cell) {
        return (column(cell) - (columns - 1) / 2.0) * CELL;
    }

    public double z(int cell) {
        return (row(cell) - (rows - 1) / 2.0) * CELL;
    }

    /** The open cell at a column and row, if there is one. */
    public int openCell(int column, int row) {
        boolean inside = column >= 0 && column < columns && row >= 0 && row < rows;
        return inside && regions[row * columns + column] != CLOSED ? row * columns + column : NO_CELL;
    }

    public static boolean isDiagonal(int direction) {
        return direction >= STRAIGHT_DIRECTIONS;
    }

    /** The open cell one step from an open cell, if there is one. A diagonal step never cuts a corner. */
    public int neighbour(int cell, int direction) {
        int across = COLUMN_STEPS[direction];
        int along = ROW_STEPS[direction] * columns;
        boolean open = regions[cell + across + along] != CLOSED
                && regions[cell + across] != CLOSED
                && regions[cell + along] != CLOSED;
        return open ? cell + across + along : NO_CELL;
    }

    public boolean connects(int cell, int other) {
        return cell != NO_CELL && other != NO_CELL && regions[cell] == regions[other];
    }

    /** The nearest open cell that is a step or two from a point, with no block between; none for a point in a block. */
    public int cellNear(double x, double z) {
        int column = index(x, columns);
        int row = index(z, rows);
        int nearest = openCell(column, row);
        if (nearest != NO_CELL) {
            return nearest;
        }
        double least = Double.POSITIVE_INFINITY;
        for (int along = -SEARCHED_CELLS; along <= SEARCHED_CELLS; along++) {
            for (int across = -SEARCHED_CELLS; across <= SEARCHED_CELLS; across++) {
                int cell = openCell(column + across, row + along);
                double apart = cell == NO_CELL ? least : (x(cell) - x) * (x(cell) - x) + (z(cell) - z) * (z(cell) - z);
                if (apart < least && !blocks.anyCrosses(x, z, x(cell), z(cell))) {
                    least = apart;
                    nearest = cell;
                }
            }
        }
        return nearest;
    }

    private static int index(double place, int count) {
        return Math.max(-count, Math.min(2 * count, (int) Math.floor(place / CELL + count / 2.0)));
    }

    private void mark(ArenaBlock area, int label) {
        for (int row = Math.max(0, index(area.minZ(), rows));
                row <= Math.min(rows - 1, index(area.maxZ(), rows));
                row++) {
            for (int column = Math.max(0, index(area.minX(), columns));
                    column <= Math.min(columns - 1, index(area.maxX(), columns));
                    column++) {
                int cell = row * columns + column;
                if (area.contains(x(cell), z(cell))) {
                    regions[cell] = label;
                }
            }
        }
    }

    private void labelRegions() {
        int[] pending = new int[regions.length];
        for (int first = 0; first < regions.length; first++) {
            int count = 0;
            if (regions[first] == UNLABELLED) {
                regions[first] = first + 1;
                pending[count++] = first;
            }
            while (count > 0) {
                int cell = pending[--count];
                for (int direction = 0; direction < STRAIGHT_DIRECTIONS; direction++) {
                    int next = neighbour(cell, direction);
                    if (next != NO_CELL && regions[next] == UNLABELLED) {
                        regions[next] = first + 1;
                        pending[count++] = next;
                    }
                }
            }
        }
    }
}
