package aiprof.simulator.run;

import aiprof.simulator.run.stats.Estimate;
import aiprof.simulator.run.stats.MirroredPairSample;
import aiprof.simulator.run.stats.OrderIndependentSums;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.DuelOutcome;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FightListener;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.DoubleConsumer;
import java.util.function.ToDoubleBiFunction;

/**
 * Side A's win rate in two versions of a fight, compared duel by duel with the same random numbers.
 *
 * @param before its win rate in the first version
 * @param shift the second win rate less the first
 */
public record WinRateShifts(double before, Estimate shift, long duels) {
    public static WinRateShifts of(Matchup before, Matchup after, RunLength plan) {
        LongAdder halfPoints = new LongAdder();
        MirroredPairSample sample = differences(
                before,
                after,
                plan,
                (fight, outcome) -> DuelWorker.pointsOf(outcome),
                points -> halfPoints.add(Math.round(2 * points)));
        return new WinRateShifts(
                OrderIndependentSums.mean(halfPoints.doubleValue() / 2, sample.duels()),
                sample.estimate(),
                sample.duels());
    }

    /** The change in A's lead in health at the end, from -1 to 1. It moves even where the winner is always the same. */
    public static double inHealthLead(Matchup before, Matchup after, RunLength plan) {
        return differences(before, after, plan, (fight, outcome) -> healthLead(fight), lead -> {})
                .estimate()
                .value();
    }

    public double after() {
        return before + shift.value();
    }

    private static MirroredPairSample differences(
            Matchup before,
            Matchup after,
            RunLength plan,
            ToDoubleBiFunction<Fight, DuelOutcome> measure,
            DoubleConsumer eachBefore) {
        return DuelBatch.<DuelWorker>run(
                        () -> new DuelWorker() {
                            private final Fight first = before.newFight(FightListener.NONE);
                            private final Fight second = after.newFight(FightListener.NONE);

                            @Override
                            public double score(long duel) {
                                double old = measure.applyAsDouble(first, first.run(duel));
                                eachBefore.accept(old);
                                return measure.applyAsDouble(second, second.run(duel)) - old;
                            }

                            @Override
                            public MirroredPairSample newSample() {
                                return MirroredPairSample.ofDifferences();
                            }
                        },
                        plan)
                .sample();
    }

    private static double healthLead(Fight fight) {
        double[] left = new double[2];
        double[] full = new double[2];
        for (int index = 0; index < fight.size(); index++) {
            Body body = fight.body(index);
            left[body.side()] += body.isAlive() ? body.healthAndShields().health() : 0;
            full[body.side()] += body.healthAndShields().maxHealth();
        }
        return OrderIndependentSums.term((1 + left[0] / full[0] - left[1] / full[1]) / 2, 1);
    }
}
