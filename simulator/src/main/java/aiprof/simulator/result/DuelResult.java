package aiprof.simulator.result;

import aiprof.simulator.assumed.AssumedValue;
import aiprof.simulator.core.Difficulty;
import aiprof.simulator.senses.Start;
import java.util.List;

/**
 * The outcome of many duels between two sides.
 *
 * @param frames the simulated time of all duels
 * @param interrupted whether it was stopped before the end
 * @param fighters side A's members, then side B's, then any reinforcements
 */
public record DuelResult(
        long seed,
        long duels,
        long draws,
        long frames,
        boolean interrupted,
        Verdict verdict,
        String arena,
        double distance,
        Difficulty difficulty,
        Start start,
        List<FighterResult> fighters,
        List<DrawReason> drawReasons,
        List<Notable> notable,
        List<Insight> insights,
        List<AssumedValue> assumedValues) {
    public List<FighterResult> side(String side) {
        return fighters.stream().filter(fighter -> fighter.side().equals(side)).toList();
    }
}
