package aiprof.simulator.result;

import aiprof.simulator.assumed.AssumedValue;
import aiprof.simulator.core.Difficulty;
import aiprof.simulator.range.TargetPattern;
import aiprof.simulator.stats.Estimate;
import java.util.List;
import java.util.Optional;

/**
 * One shooter's sessions on the firing range.
 *
 * @param speed the target's, in units a second
 * @param sessions over all distances
 * @param aim over all distances; empty where it never fired
 */
public record RangeResult(
        long seed,
        String name,
        TargetPattern target,
        double speed,
        Difficulty difficulty,
        long sessions,
        boolean interrupted,
        Optional<Aim> aim,
        List<Stand> distances,
        Lineup lineup,
        List<Insight> insights,
        List<AssumedValue> assumedValues) {
    /** The shooting from one distance. The hit rate's interval treats each session as one observation. */
    public record Stand(double distance, long sessions, Optional<Estimate> hitRate, Optional<Aim> aim) {}
}
