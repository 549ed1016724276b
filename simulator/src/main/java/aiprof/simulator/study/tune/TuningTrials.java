package aiprof.simulator.study.tune;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The points that a search has tried. Each gets a few duels, and more only if it may be near the target. */
final class TuningTrials {
    private static final int BRIEF_SHARE = 10;
    private static final int LEAST_BRIEF = 100;

    /** Three times the largest possible standard deviation of one duel's score. */
    private static final double DOUBT = 1.5;

    private final Landscape landscape;
    private final double aim;
    private final double band;
    private final long duels;
    private final Map<List<Double>, Boolean> admitted = new HashMap<>();
    private final Map<List<Double>, Double> misses = new LinkedHashMap<>();

    /** The objective function of the search. */
    interface Landscape {
        boolean admits(List<Double> point);

        /** The win rate over the first {@code duels} duels, which are the same for every point. */
        double rate(List<Double> point, long duels);
    }

    /** The target is kept away from 0 and 1, so that the search finds where a plateau there begins. */
    TuningTrials(Landscape landscape, double target, double band, long duels) {
        this.landscape = landscape;
        this.band = Math.min(band, 0.25);
        this.aim = Math.max(2 * this.band, Math.min(1 - 2 * this.band, target));
        this.duels = duels;
    }

    boolean admits(List<Double> point) {
        return admitted.computeIfAbsent(point, landscape::admits);
    }

    /** The win rate minus the target, or 0 if that is within the tolerance band. */
    double miss(List<Double> point) {
        double miss = misses.computeIfAbsent(point, this::measure);
        return Math.abs(miss) <= band ? 0 : miss;
    }

    /** Whether a point is so near the target that further moves would only follow random noise. */
    boolean isGoodEnough(List<Double> point) {
        return Math.abs(miss(point)) <= 2 * band;
    }

    /** The win rate used to estimate slopes. Differences below {@link #slopeNoise} are noise. */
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
