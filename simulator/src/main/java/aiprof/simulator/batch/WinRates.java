package aiprof.simulator.batch;

import aiprof.simulator.core.Fight;
import aiprof.simulator.core.FightListener;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.stats.PairSample;

/** Measures win rates only, without collecting other statistics. */
public final class WinRates {
    private WinRates() {}

    /** Side A's scores. */
    public static PairSample of(Matchup matchup, RunPlan plan) {
        return Batch.<Station>run(
                        () -> {
                            Fight fight = matchup.newFight(FightListener.NONE);
                            return duel -> Station.pointsOf(fight.run(duel));
                        },
                        plan)
                .sample();
    }
}
