package aiprof.simulator.study.tune;

import aiprof.simulator.run.DuelRunSettings;
import aiprof.simulator.run.HealthCost;
import aiprof.simulator.run.WinRateRunner;
import aiprof.simulator.run.stats.Estimate;
import aiprof.simulator.run.stats.MirroredPairSample;
import aiprof.simulator.setup.Matchup;

/** What a tuning aims at. */
public record TuningGoal(Kind kind, double target) {
    /** A smaller cost than this is tuned no more finely. */
    private static final double LEAST_COST = 25;

    /** The figure that is tuned. */
    public enum Kind {
        /** The tuned side's, as a fraction. */
        WIN_RATE,
        /** The opponents', in hit points. */
        HEALTH_LOST
    }

    /** The figure, and the tuned side's win rate in the same duels. */
    record Reading(Estimate figure, double winRate, long duels) {}

    /** The search works on the figure divided by this. A cost then varies about as much as a win rate near 50% does. */
    double scale() {
        return kind == Kind.WIN_RATE ? 1 : 2 * Math.max(target, LEAST_COST);
    }

    Reading measure(Matchup matchup, DuelRunSettings plan) {
        if (kind == Kind.WIN_RATE) {
            MirroredPairSample sample = WinRateRunner.of(matchup, plan);
            return new Reading(sample.estimate(), sample.estimate().value(), sample.duels());
        }
        long duels = plan.duels() > 0 ? plan.duels() : 2 * Math.round(0.5 / (plan.precision() * plan.precision()));
        HealthCost cost = HealthCost.of(matchup, 1, plan.withDuels(duels));
        return new Reading(cost.healthLost(), 1 - cost.winRate().value(), cost.duels());
    }
}
