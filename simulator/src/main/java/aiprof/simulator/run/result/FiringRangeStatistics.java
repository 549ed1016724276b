package aiprof.simulator.run.result;

import aiprof.simulator.mind.range.TargetMovementPattern;
import aiprof.simulator.run.stats.Estimate;
import aiprof.simulator.world.Difficulty;
import aiprof.simulator.world.assumption.AssumedValue;
import java.util.List;
import java.util.Optional;

/**
 * One shooter's sessions on the firing range.
 *
 * @param speed the target's, in units a second
 * @param sessions over all distances
 * @param aim over all distances; empty where it never fired
 */
public record FiringRangeStatistics(
        long seed,
        String name,
        TargetMovementPattern target,
        double speed,
        Difficulty difficulty,
        long sessions,
        boolean interrupted,
        Optional<AimStatistics> aim,
        List<Stand> distances,
        FighterPartNames lineup,
        List<Advice> insights,
        List<AssumedValue> assumedValues) {
    /** The shooting from one distance. The hit rate's interval treats each session as one observation. */
    public record Stand(
            double distance,
            long sessions,
            Optional<Estimate> hitRate,
            double damagePerShot,
            Optional<AimStatistics> aim) {}
}
