package aiprof.simulator.study.playtest;

import aiprof.simulator.run.DuelBatchRunner;
import aiprof.simulator.run.DuelWorker;
import aiprof.simulator.run.HealthCost;
import aiprof.simulator.run.stats.OrderIndependentSums;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.world.DuelOutcome;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FightListener;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One figure by which to rank fights: the health that the player loses, plus a full bar for each duel that ends badly.
 */
enum FightDifficultyScore {
    /** For strategies, since running away for ever is no good one. */
    UNLESS_IT_WINS,
    /** For counters, since an enemy that only drags the fight out is no better. */
    IF_IT_DIES;

    private static final int LEAST_DUELS = 4;
    private static final int MOST_FIRST_DUELS = 32;
    private static final int FIRST_SHARE = 50;

    /** The duels of a search's first round. */
    static int firstDuels(PlaytestPlan plan) {
        return (int) Math.max(LEAST_DUELS, Math.min(MOST_FIRST_DUELS, plan.duels() / FIRST_SHARE / 2 * 2));
    }

    double of(HealthCost cost, int playerHealth) {
        double draws = this == IF_IT_DIES ? (double) cost.draws() / (double) cost.duels() : 0;
        return cost.healthLost().value() + (1 - cost.victories() - draws) * playerHealth;
    }

    /** The mean of each fight, in one batch, since each has too few duels to share among threads. Rounds share no duels. */
    double[] inRound(List<Matchup> fights, int round, int duels, PlaytestPlan plan) {
        List<Worker> workers = DuelBatchRunner.run(
                        () -> new Worker(fights, (long) round * duels, duels),
                        plan.length().withDuels((long) fights.size() * duels))
                .workers();
        plan.requireGoingOn();
        double[] sums = new double[fights.size()];
        workers.forEach(worker -> OrderIndependentSums.addAll(sums, worker.sums));
        return Arrays.stream(sums).map(sum -> sum / duels).toArray();
    }

    private final class Worker implements DuelWorker {
        private final List<Matchup> matchups;
        private final long firstDuel;
        private final int duels;
        private final double[] sums;
        private int current = -1;
        private @Nullable Fight fight;

        Worker(List<Matchup> matchups, long firstDuel, int duels) {
            this.matchups = matchups;
            this.firstDuel = firstDuel;
            this.duels = duels;
            this.sums = new double[matchups.size()];
        }

        @Override
        public double score(long task) {
            int index = (int) (task / duels);
            if (fight == null || index != current) {
                current = index;
                fight = matchups.get(index).newFight(FightListener.NONE);
            }
            DuelOutcome outcome = fight.run(firstDuel + task % duels);
            sums[index] += HealthCost.lostBy(fight, 0)
                    + (outcome == DuelOutcome.A_WINS || (outcome.isDraw() && FightDifficultyScore.this == IF_IT_DIES)
                            ? 0
                            : fight.body(0).healthAndShields().maxHealth());
            return DuelWorker.pointsOf(outcome);
        }
    }
}
