package aiprof.simulator.run.result;

import aiprof.simulator.run.stats.DistributionSummary;
import aiprof.simulator.run.stats.Estimate;
import aiprof.simulator.world.DamageSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One fighter's results in a run. Its wins, win rate and time to kill are those of its side.
 *
 * @param side "a" or "b"
 * @param reinforcement whether it waits in the arena until an alarm calls it
 * @param timeToKill in seconds, over the duels that its side won
 * @param healthLeft its mean health at the end of those duels
 * @param damageDealt hit points taken from enemies, over all duels
 * @param actions a sparring partner's, in order of priority; empty for the game's AI
 * @param crossingAim against the standard crossing target; empty where it is unarmed
 */
public record FighterStatistics(
        String name,
        String side,
        boolean reinforcement,
        long wins,
        Estimate winRate,
        int health,
        double healthLeft,
        Optional<DistributionSummary> timeToKill,
        Map<DamageSource, Long> damageDealt,
        DefenceTotals defence,
        List<TechniqueStatistics> techniques,
        List<PartnerActionStatistics> actions,
        Optional<AimStatistics> aim,
        Optional<AimStatistics> crossingAim,
        FighterPartNames lineup) {}
