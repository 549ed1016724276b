package aiprof.simulator.run;

import aiprof.simulator.run.stats.Estimate;
import aiprof.simulator.run.stats.PairedDifferences;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.DuelOutcome;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FightListener;
import aiprof.simulator.world.SimMath;

/**
 * What a fight costs one side.
 *
 * @param winRate a draw counts as half
 * @param healthLost in hit points, before hypos give any back
 * @param seconds the length of a duel
 */
public record HealthCost(Estimate winRate, Estimate healthLost, Estimate seconds, long duels, long draws) {
    /** A plan without a number of duels ends by the precision of the win rate. */
    public static HealthCost of(Matchup matchup, int side, DuelRunSettings plan) {
        DuelBatchRunner.Result<Worker> batch = DuelBatchRunner.run(() -> new Worker(matchup, side), plan);
        Worker all = batch.workers().stream().reduce(Worker::absorb).orElseThrow();
        Estimate rateOfA = batch.sample().estimate();
        return new HealthCost(
                side == 0 ? rateOfA : rateOfA.complement(),
                notNegative(all.lost.difference(1)),
                notNegative(all.frames.difference(1.0 / SimMath.FRAMES_PER_SECOND)),
                batch.sample().duels(),
                all.draws);
    }

    /** The hit points that a side has lost in the duel so far. */
    public static double lostBy(Fight fight, int side) {
        double lost = 0;
        for (int index = 0; index < fight.size(); index++) {
            Body body = fight.body(index);
            lost += body.side() == side ? body.healthAndShields().lost() : 0;
        }
        return lost;
    }

    /** The share of duels that were won outright. */
    public double victories() {
        return winRate.value() - (double) draws / 2 / (double) duels;
    }

    private static Estimate notNegative(Estimate mean) {
        return new Estimate(mean.value(), Math.max(0, mean.low()), mean.high());
    }

    private static final class Worker implements DuelWorker {
        private final Fight fight;
        private final int side;
        private final PairedDifferences lost = new PairedDifferences();
        private final PairedDifferences frames = new PairedDifferences();
        private long draws;

        Worker(Matchup matchup, int side) {
            this.fight = matchup.newFight(FightListener.NONE);
            this.side = side;
        }

        @Override
        public double score(long duel) {
            DuelOutcome outcome = fight.run(duel);
            lost.add(duel, 0, lostBy(fight, side));
            frames.add(duel, 0, fight.frame());
            draws += outcome.isDraw() ? 1 : 0;
            return DuelWorker.pointsOf(outcome);
        }

        Worker absorb(Worker other) {
            lost.addAll(other.lost);
            frames.addAll(other.frames);
            draws += other.draws;
            return this;
        }
    }
}
