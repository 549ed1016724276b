package aiprof.simulator.world.assumption;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The assumed values of one run, and a record of those it used. Threads may share it: a used flag is only ever set, and
 * is read after they have finished.
 */
public final class Assumptions {
    /** The largest value that an override may have, unless it is a time. */
    public static final int LIMIT = 100_000;

    /** Animations are stored frame by frame, so a time may grow only to a minute, or to ten times its default. */
    private static final int MOST_FRAMES = 3600;

    private final List<AssumedValue> entries;
    private final double[] values;
    private final boolean[] used;

    private Assumptions(List<AssumedValue> entries, boolean[] used) {
        this.entries = List.copyOf(entries);
        values = entries.stream().mapToDouble(AssumedValue::value).toArray();
        this.used = used;
    }

    public static Assumptions defaults() {
        return overriding(Map.of());
    }

    /**
     * The defaults, with some replaced by key.
     *
     * @throws IllegalArgumentException with a message for the user, if a key is unknown or a value is out of range
     */
    public static Assumptions overriding(Map<String, Double> overrides) {
        List<AssumedValue> entries = new ArrayList<>(
                Arrays.stream(Assumption.values()).map(Assumption::byDefault).toList());
        for (StandInAttack attack : StandInAttack.values()) {
            entries.addAll(attack.byDefault());
        }
        return new Assumptions(overridden(entries, overrides), new boolean[entries.size()]);
    }

    /** A copy with one value replaced, as in {@link #overriding}. What the copy uses counts as used here too. */
    public Assumptions with(String key, double value) {
        return new Assumptions(overridden(entries, Map.of(key, value)), used);
    }

    private static List<AssumedValue> overridden(List<AssumedValue> original, Map<String, Double> overrides) {
        List<AssumedValue> entries = new ArrayList<>(original);
        List<String> keys = entries.stream().map(AssumedValue::key).toList();
        overrides.forEach((key, value) -> {
            int slot = keys.indexOf(key);
            if (slot < 0) {
                throw new IllegalArgumentException("There is no assumed value called '" + key + "'.");
            }
            long limit = limit(entries.get(slot));
            if (!(value >= 0 && value <= limit)) {
                throw new IllegalArgumentException("'" + key + "' must be a number from 0 to " + limit + ".");
            }
            entries.set(slot, entries.get(slot).with(value));
        });
        return entries;
    }

    private static long limit(AssumedValue entry) {
        return Math.max(entry.unit().equals("frames") ? MOST_FRAMES : LIMIT, Math.round(10 * entry.defaultValue()));
    }

    /** Returns the value and marks it as used. Cheap enough for the frame loop. */
    public double use(Assumption assumption) {
        mark(assumption.ordinal());
        return values[assumption.ordinal()];
    }

    /** As {@link #use}, rounded to a whole number. */
    public int useWhole(Assumption assumption) {
        return (int) Math.round(use(assumption));
    }

    /** As {@link #use}, for a switch: any value but 0 is on. */
    public boolean isOn(Assumption assumption) {
        return use(assumption) != 0;
    }

    /** Returns a reader for compiling data; its values count as used only if a fight needs that data. */
    public UsedAssumptions usedAssumptions() {
        return new UsedAssumptions(this);
    }

    public List<AssumedValue> all() {
        return entries;
    }

    public List<AssumedValue> used() {
        return IntStream.range(0, used.length)
                .filter(slot -> used[slot])
                .mapToObj(entries::get)
                .toList();
    }

    double valueAt(int slot) {
        return values[slot];
    }

    void mark(int slot) {
        // Reading before writing avoids cache-line contention between threads.
        if (!used[slot]) {
            used[slot] = true;
        }
    }
}
