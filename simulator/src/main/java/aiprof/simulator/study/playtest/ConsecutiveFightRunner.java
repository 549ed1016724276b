package aiprof.simulator.study.playtest;

import aiprof.simulator.mind.player.PlayerMind;
import aiprof.simulator.mind.player.PlayerSupplies;
import aiprof.simulator.run.DuelBatchRunner;
import aiprof.simulator.run.DuelWorker;
import aiprof.simulator.run.stats.OrderIndependentSums;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FightListener;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Takes one player through enemies in order, with the health, ammunition and hypos that each fight leaves it. */
final class ConsecutiveFightRunner {
    private static final int FIRST_STAGE = 10;

    private ConsecutiveFightRunner() {}

    static PlaytestResult.Row run(String skill, Fighter player, List<PlaytestEnemy> enemies, PlaytestPlan plan) {
        List<Matchup> matchups = IntStream.range(0, enemies.size())
                .mapToObj(stop -> Matchup.compile(
                        List.of(player),
                        enemies.get(stop).side(),
                        plan.fresh(FIRST_STAGE + stop).setting()))
                .toList();
        DuelBatchRunner.Result<Worker> batch = DuelBatchRunner.run(() -> new Worker(matchups), plan.length());
        plan.requireGoingOn();
        long[] survivors = new long[enemies.size()];
        long[] health = new long[enemies.size()];
        for (Worker worker : batch.workers()) {
            OrderIndependentSums.addAll(survivors, worker.survivors);
            OrderIndependentSums.addAll(health, worker.health);
        }
        long runs = batch.sample().duels();
        List<PlaytestResult.Stop> stops = new ArrayList<>();
        for (int stop = 0; stop < enemies.size(); stop++) {
            double reached = (double) (stop == 0 ? runs : survivors[stop - 1]);
            double left = (double) survivors[stop];
            stops.add(new PlaytestResult.Stop(
                    enemies.get(stop).name(),
                    reached / (double) runs,
                    (reached - left) / (double) runs,
                    left == 0 ? Optional.empty() : Optional.of((double) health[stop] / left)));
        }
        return new PlaytestResult.Row(skill, runs, batch.sample().estimate(), List.copyOf(stops));
    }

    /** A player who is alive at the time limit goes on, as one who leaves an enemy behind does. */
    private static final class Worker implements DuelWorker {
        private final List<Fight> fights;
        private final long[] survivors;
        private final long[] health;

        Worker(List<Matchup> matchups) {
            fights = matchups.stream()
                    .map(matchup -> matchup.newFight(FightListener.NONE))
                    .toList();
            survivors = new long[fights.size()];
            health = new long[fights.size()];
        }

        @Override
        public double score(long duel) {
            PlayerSupplies supplies = null;
            for (int stop = 0; stop < fights.size(); stop++) {
                Body player = fights.get(stop).body(0);
                PlayerMind mind = (PlayerMind) player.mind();
                mind.startWith(supplies);
                fights.get(stop).run(duel);
                if (!player.isAlive()) {
                    return 0;
                }
                supplies = mind.supplies();
                survivors[stop]++;
                health[stop] += player.healthAndShields().health();
            }
            return 1;
        }
    }
}
