package aiprof.simulator.run;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** Turns counters into maps for a report. */
final class CounterMapConverter {
    private CounterMapConverter() {}

    /** The keys with a non-zero count, most frequent first. The counters are indexed by ordinal. */
    static <E extends Enum<E>> Map<E, Long> ranked(E[] keys, long[] counts) {
        Map<E, Long> ranked = new LinkedHashMap<>();
        IntStream.range(0, keys.length)
                .filter(i -> counts[i] > 0)
                .boxed()
                .sorted(Comparator.comparingLong(i -> -counts[i]))
                .forEach(i -> ranked.put(keys[i], counts[i]));
        return Collections.unmodifiableMap(ranked);
    }
}
