package aiprof.simulator.run.result;

import aiprof.simulator.run.stats.DistributionSummary;
import java.util.List;
import java.util.Optional;

/**
 * How well a fighter shot. Errors are in world units at the target.
 *
 * @param lead the mean prediction error along the target's travel: above 0 ahead of it, below 0 behind
 */
public record AimStatistics(
        long shots,
        long hits,
        double hitRate,
        DistributionSummary predictionError,
        double lead,
        Errors meanError,
        List<Band> byRange) {
    /** The mean size of each source of error. They point different ways, so they do not add up. */
    public record Errors(double prediction, double group, double tracking, double recoil, double cone) {}

    /** The shots fired from one distance band. The farthest band has no upper limit. */
    public record Band(int from, Optional<Integer> to, long shots, long hits, double hitRate, double predictionError) {}
}
