package aiprof.simulator.tune;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The points that a search has tried. A point is fought briefly, and at length only if it may be near the aim. */
final class Trials {
    private static final int BRIEF_SHARE = 10;
    private static final int LEAST_BRIEF = 100;

    /** Three standard errors of one duel's score, at their widest. */
    private static final double DOUBT = 1.5;

    private final Landscape landscape;
    private final double aim;
    private final double band;
    private final long duels;
    private final Map<List<Double>, Boolean> admitted = new HashMap<>();
    private final Map<List<Double>, Double> misses = new LinkedHashMap<>();

    /** What is searched. */
    interface Landscape {
        boolean admits(List<Double> point);

        /** The win rate over the first so many of the same duels. */
        double rate(List<Double> point, long duels);
    }

    /** The aim stays short of 0 and 1, so that the search finds where a plateau there begins. */
    Trials(Landscape landscape, double target, double band, long duels) {
        this.landscape = landscape;
        this.band = Math.min(band, 0.25);
        this.aim = Math.max(2 * this.band, Math.min(1 - 2 * this.band, target));
        this.duels = duels;
    }

    boolean admits(List<Double> point) {
        return admitted.computeIfAbsent(point, landscape::admits);
    }

    /** The win rate less the aim, or 0 where that is within the band. */
    double miss(List<Double> point) {
        double miss = misses.computeIfAbsent(point, this::measure);
        return Math.abs(miss) <= band ? 0 : miss;
    }

    /** Whether a point is so near that moving it would only chase luck. */
    boolean isGoodEnough(List<Double> point) {
        return Math.abs(miss(point)) <= 2 * band;
    }

    /** The win rate for a slope, whose differences below {@link #slopeNoise} mean nothing. */
    double slopeRate(List<Double> point) {
        return landscape.rate(point, slopeDuels());
    }

    double slopeNoise() {
        return DOUBT / Math.sqrt((double) slopeDuels());
    }

    List<List<Double>> points() {
        return List.copyOf(misses.keySet());
    }

    private long slopeDuels() {
        return Math.max(Math.min(duels, LEAST_BRIEF), duels / 4 * 2);
    }

    private double measure(List<Double> point) {
        long brief = Math.min(duels, Math.max(LEAST_BRIEF, duels / BRIEF_SHARE / 2 * 2));
        double miss = landscape.rate(point, brief) - aim;
        return brief == duels || Math.abs(miss) > band + DOUBT / Math.sqrt((double) brief)
                ? miss
                : landscape.rate(point, duels) - aim;
    }
}
