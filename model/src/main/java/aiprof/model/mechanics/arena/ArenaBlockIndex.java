package aiprof.model.mechanics.arena;

import java.util.function.Predicate;

/**
 * A spatial index of blocks by floor strips along each axis, so a line is tested only against nearby blocks. Sets of
 * blocks are bit sets in 64-bit words.
 */
public final class ArenaBlockIndex {
    private static final int STRIPS = 64;

    private final ArenaBlock[] blocks;
    private final int words;
    private final Axis alongX;
    private final Axis alongZ;

    /** For each strip, the blocks that begin in or before it, and those that end in or after it. */
    private static final class Axis {
        private final double stripsPerUnit;
        private final long[] begun;
        private final long[] unended;

        Axis(double length, int words) {
            stripsPerUnit = STRIPS / length;
            begun = new long[words * STRIPS];
            unended = new long[words * STRIPS];
        }

        void add(int index, double low, double high) {
            int first = index / Long.SIZE * STRIPS;
            long bit = 1L << (index % Long.SIZE);
            for (int strip = 0; strip < STRIPS; strip++) {
                begun[first + strip] |= strip >= strip(low) ? bit : 0;
                unended[first + strip] |= strip <= strip(high) ? bit : 0;
            }
        }

        long between(int word, double from, double to) {
            int one = strip(from);
            int other = strip(to);
            return begun[word * STRIPS + Math.max(one, other)] & unended[word * STRIPS + Math.min(one, other)];
        }

        private int strip(double place) {
            return Math.max(0, Math.min(STRIPS - 1, (int) (place * stripsPerUnit + STRIPS / 2.0)));
        }
    }

    /** Indexes the room's blocks that match the predicate, each enlarged by the margin. */
    public ArenaBlockIndex(FloorPlan plan, Predicate<ArenaBlock> test, double margin) {
        blocks = plan.blocks().stream()
                .filter(test)
                .map(block -> block.grown(margin))
                .toArray(ArenaBlock[]::new);
        words = (blocks.length + Long.SIZE - 1) / Long.SIZE;
        alongX = new Axis(plan.width(), words);
        alongZ = new Axis(plan.depth(), words);
        for (int index = 0; index < blocks.length; index++) {
            alongX.add(index, blocks[index].minX(), blocks[index].maxX());
            alongZ.add(index, blocks[index].minZ(), blocks[index].maxZ());
        }
    }

    public int size() {
        return blocks.length;
    }

    public ArenaBlock get(int index) {
        return blocks[index];
    }

    /** Whether any block overlaps the rectangle between two corners. */
    public boolean anyOverlaps(double fromX, double fromZ, double toX, double toZ) {
        for (int word = 0; word < words; word++) {
            for (long near = near(word, fromX, fromZ, toX, toZ); near != 0; near &= near - 1) {
                if (first(word, near).overlaps(fromX, fromZ, toX, toZ)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether a line on the floor passes through any block. */
    public boolean anyCrosses(double fromX, double fromZ, double toX, double toZ) {
        for (int word = 0; word < words; word++) {
            for (long near = near(word, fromX, fromZ, toX, toZ); near != 0; near &= near - 1) {
                if (first(word, near).crosses(fromX, fromZ, toX, toZ)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The fraction of a line segment at which it first enters a block; {@link ArenaBlock#MISSES} if none. */
    public double entry(double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
        double least = ArenaBlock.MISSES;
        for (int word = 0; word < words; word++) {
            for (long near = near(word, fromX, fromZ, toX, toZ); near != 0; near &= near - 1) {
                double share = first(word, near).entry(fromX, fromY, fromZ, toX, toY, toZ);
                least = share < least ? share : least;
            }
        }
        return least;
    }

    private long near(int word, double fromX, double fromZ, double toX, double toZ) {
        return alongX.between(word, fromX, toX) & alongZ.between(word, fromZ, toZ);
    }

    private ArenaBlock first(int word, long set) {
        return blocks[word * Long.SIZE + Long.numberOfTrailingZeros(set)];
    }
}
