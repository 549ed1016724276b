package aiprof.simulator.world.terrain;

import java.util.Arrays;

/** A priority queue of primitive longs. */
final class LongHeap {
    private long[] keys = new long[256];
    private int size;

    void clear() {
        size = 0;
    }

    void push(long key) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, 2 * size);
        }
        int hole = size++;
        while (hole > 0 && keys[(hole - 1) / 2] > key) {
            keys[hole] = keys[(hole - 1) / 2];
            hole = (hole - 1) / 2;
        }
        keys[hole] = key;
    }

    /** Removes the lowest key. */
    long pop() {
        long lowest = keys[0];
        long last = keys[--size];
        int hole = 0;
        for (int child = 1; child < size; child = 2 * hole + 1) {
            int lower = child + 1 < size && keys[child + 1] < keys[child] ? child + 1 : child;
            if (keys[lower] >= last) {
                break;
            }
            keys[hole] = keys[lower];
            hole = lower;
        }
        keys[hole] = last;
        return lowest;
    }
}
