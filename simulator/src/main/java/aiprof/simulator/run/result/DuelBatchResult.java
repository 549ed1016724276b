package aiprof.simulator.run.result;

import aiprof.simulator.world.Difficulty;
import aiprof.simulator.world.assumption.AssumedValue;
import aiprof.simulator.world.senses.StartingAwareness;
import java.util.List;

/**
 * The outcome of many duels between two sides.
 *
 * @param frames the simulated time of all duels
 * @param interrupted whether it was stopped before the end
 * @param fighters side A's members, then side B's, then any reinforcements
 */
public record DuelBatchResult(
        long seed,
        long duels,
        long draws,
        long frames,
        boolean interrupted,
        WinRateVerdict verdict,
        String arena,
        double distance,
        Difficulty difficulty,
        StartingAwareness start,
        List<FighterStatistics> fighters,
        List<DrawReasonCount> drawReasons,
        List<NotableDuel> notable,
        List<Advice> insights,
        List<UnusedTechniques> unusedTechniques,
        List<AssumedValue> assumedValues) {
    public List<FighterStatistics> side(String side) {
        return fighters.stream().filter(fighter -> fighter.side().equals(side)).toList();
    }
}
