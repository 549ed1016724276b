package aiprof.model.mechanics.arena;

import aiprof.model.profile.arena.ArenaObstacle;

/**
 * A wall, a piece of cover or a drop.
 *
 * @param height infinite for a wall, and 0 for a drop
 */
public record ArenaBlock(double minX, double minZ, double maxX, double maxZ, double height) {
    /** The entry fraction of a line segment that misses the block. */
    public static final double MISSES = Double.POSITIVE_INFINITY;

    /** The type of obstacle. */
    public enum Kind {
        WALL,
        COVER,
        DROP
    }

    public static ArenaBlock of(ArenaObstacle obstacle) {
        FloorPosition from = FloorPosition.of(obstacle.from());
        FloorPosition to = FloorPosition.of(obstacle.to());
        return new ArenaBlock(
                Math.min(from.x(), to.x()),
                Math.min(from.z(), to.z()),
                Math.max(from.x(), to.x()),
                Math.max(from.z(), to.z()),
                obstacle.height());
    }

    public Kind kind() {
        if (isSolid()) {
            return Double.isInfinite(height) ? Kind.WALL : Kind.COVER;
        }
        return Kind.DROP;
    }

    public boolean isSolid() {
        return height > 0;
    }

    public ArenaBlock grown(double margin) {
        return new ArenaBlock(minX - margin, minZ - margin, maxX + margin, maxZ + margin, height);
    }

    /** Whether the point is inside, and not just on the edge. */
    public boolean contains(double x, double z) {
        return x > minX && x < maxX && z > minZ && z < maxZ;
    }

    /** Whether it overlaps the rectangle between two corners, and does not just touch it. */
    public boolean overlaps(double fromX, double fromZ, double toX, double toZ) {
        return (fromX > minX || toX > minX)
                && (fromX < maxX || toX < maxX)
                && (fromZ > minZ || toZ > minZ)
                && (fromZ < maxZ || toZ < maxZ);
    }

    /** Whether a line on the floor passes through it. */
    public boolean crosses(double fromX, double fromZ, double toX, double toZ) {
        double alongX = toX - fromX;
        double alongZ = toZ - fromZ;
        // Centre offset and corner reach, perpendicular to the line and scaled by twice its length.
        double offset = alongX * (minZ + maxZ - 2 * fromZ) - alongZ * (minX + maxX - 2 * fromX);
        double reach = (maxX - minX) * Math.abs(alongZ) + (maxZ - minZ) * Math.abs(alongX);
        return Math.abs(offset) <= reach && overlaps(fromX, fromZ, toX, toZ);
    }

    /** The fraction of a line segment at which it enters the block, or {@link #MISSES}. */
    public double entry(double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
        if ((fromY >= height && toY >= height) || !crosses(fromX, fromZ, toX, toZ)) {
            return MISSES;
        }
        double enters = Math.max(entering(fromX, toX, minX, maxX), entering(fromZ, toZ, minZ, maxZ));
        double leaves = Math.min(leaving(fromX, toX, minX, maxX), leaving(fromZ, toZ, minZ, maxZ));
        enters = Math.max(enters, entering(fromY, toY, Double.NEGATIVE_INFINITY, height));
        leaves = Math.min(leaves, leaving(fromY, toY, Double.NEGATIVE_INFINITY, height));
        return enters <= leaves ? enters : MISSES;
    }

    private static double entering(double from, double to, double low, double high) {
        if (from < low) {
            return (low - from) / (to - from);
        }
        return from > high ? (high - from) / (to - from) : 0;
    }

    private static double leaving(double from, double to, double low, double high) {
        if (to < low) {
            return (low - from) / (to - from);
        }
        return to > high ? (high - from) / (to - from) : 1;
    }
}
