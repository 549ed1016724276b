package aiprof.simulator.run;

import aiprof.simulator.run.stats.MirroredPairSample;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FightListener;

/** Measures win rates only, without collecting other statistics. */
public final class WinRateRunner {
    private WinRateRunner() {}

    /** Side A's scores. */
    public static MirroredPairSample of(Matchup matchup, DuelRunSettings plan) {
        return DuelBatchRunner.<DuelWorker>run(
                        () -> {
                            Fight fight = matchup.newFight(FightListener.NONE);
                            return duel -> DuelWorker.pointsOf(fight.run(duel));
                        },
                        plan)
                .sample();
    }
}
