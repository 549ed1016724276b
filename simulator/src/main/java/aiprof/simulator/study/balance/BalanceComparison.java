package aiprof.simulator.study.balance;

import aiprof.simulator.run.stats.Estimate;
import aiprof.simulator.world.Difficulty;
import aiprof.simulator.world.senses.StartingAwareness;
import java.util.List;
import java.util.Optional;

/**
 * How the changed fighters fare before and after, with the same opponents and random numbers.
 *
 * @param maxShift the limits of the gate, as fractions
 * @param passed whether all was measured, or allowed not to be, and nothing exceeds a limit
 */
public record BalanceComparison(
        long seed,
        String arena,
        Difficulty difficulty,
        StartingAwareness start,
        boolean interrupted,
        Optional<Double> maxShift,
        Optional<Double> maxEasier,
        Optional<Double> maxHarder,
        boolean allowUnmeasured,
        boolean passed,
        List<Match> matches,
        List<DecisiveBalanceChange> decisive) {
    /**
     * One fighter against one opponent.
     *
     * @param alike the other characters that are made of just the same
     * @param before the old version's win rate
     */
    public record Match(
            String fighter,
            FighterRole role,
            List<String> alike,
            String against,
            BalanceScenario scenario,
            long duels,
            double before,
            double after,
            Estimate shift) {
        /** The shift as a rise in difficulty for the player. */
        public double harderBy() {
            return role.harderBy(shift.value());
        }

        /** Whether the two ends of the interval get different verdicts. */
        public boolean isCloseTo(BalanceLimits limits) {
            boolean exceeds = limits.areExceededBy(harderBy());
            return shift.value() != 0
                    && (limits.areExceededBy(role.harderBy(shift.low())) != exceeds
                            || limits.areExceededBy(role.harderBy(shift.high())) != exceeds);
        }
    }

    public BalanceLimits limits() {
        return new BalanceLimits(maxShift, maxEasier, maxHarder, allowUnmeasured);
    }
}
