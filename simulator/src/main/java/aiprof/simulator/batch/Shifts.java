package aiprof.simulator.batch;

import aiprof.simulator.core.Body;
import aiprof.simulator.core.Fight;
import aiprof.simulator.core.FightListener;
import aiprof.simulator.core.Outcome;
import aiprof.simulator.setup.Matchup;
import aiprof.simulator.stats.Estimate;
import aiprof.simulator.stats.PairSample;
import aiprof.simulator.stats.Sums;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.DoubleConsumer;
import java.util.function.ToDoubleBiFunction;

/**
 * Side A's win rate in two versions of a fight, compared duel by duel with the same random numbers.
 *
 * @param before its win rate in the first version
 * @param shift the second win rate less the first
 */
public record Shifts(double before, Estimate shift, long duels) {
    public static Shifts of(Matchup before, Matchup after, RunPlan plan) {
        LongAdder halfPoints = new LongAdder();
        PairSample sample = differences(
                before,
                after,
                plan,
                (fight, outcome) -> Station.pointsOf(outcome),
                points -> halfPoints.add(Math.round(2 * points)));
        return new Shifts(Sums.mean(halfPoints.doubleValue() / 2, sample.duels()), sample.estimate(), sample.duels());
    }

    /** The change in A's lead in health at the end, from -1 to 1. It moves even where the winner is always the same. */
    public static double inHealthLead(Matchup before, Matchup after, RunPlan plan) {
        return differences(before, after, plan, (fight, outcome) -> healthLead(fight), lead -> {})
                .estimate()
                .value();
    }

    public double after() {
        return before + shift.value();
    }

    private static PairSample differences(
            Matchup before,
            Matchup after,
            RunPlan plan,
            ToDoubleBiFunction<Fight, Outcome> measure,
            DoubleConsumer eachBefore) {
        return Batch.<Station>run(
                        () -> new Station() {
                            private final Fight first = before.newFight(FightListener.NONE);
                            private final Fight second = after.newFight(FightListener.NONE);

                            @Override
                            public double score(long duel) {
                                double old = measure.applyAsDouble(first, first.run(duel));
                                eachBefore.accept(old);
                                return measure.applyAsDouble(second, second.run(duel)) - old;
                            }

                            @Override
                            public PairSample newSample() {
                                return PairSample.ofDifferences();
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
            left[body.side()] += body.isAlive() ? body.vitals().health() : 0;
            full[body.side()] += body.vitals().maxHealth();
        }
        return Sums.term((1 + left[0] / full[0] - left[1] / full[1]) / 2, 1);
    }
}
