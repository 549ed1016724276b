package aiprof.simulator.run;

import aiprof.model.mechanics.moves.ZeroWeightReason;
import aiprof.model.profile.melee.Technique;
import aiprof.model.profile.melee.TechniqueBranch;
import aiprof.simulator.run.result.TechniqueStatistics;
import aiprof.simulator.run.stats.OrderIndependentSums;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.TechniqueAbortReason;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One technique's picks, and its weight at every pick from its branch. */
final class TechniqueTally {
    private static final int BAND_WIDTH = 10;
    private static final int BANDS = 8;
    private static final double WEIGHT_LIMIT = 1e10;
    private static final int ZERO_REASONS = ZeroWeightReason.values().length;

    long chosen;
    long performed;
    long landed;
    long damage;

    private final long[] picks = new long[BANDS];
    private final double[] weights = new double[BANDS];
    private final long[] zeroed = new long[ZERO_REASONS];
    private final long[] zeroedWhileIdle = new long[ZERO_REASONS];
    private final long[] aborted = new long[TechniqueAbortReason.values().length];

    static int bandOf(double distance) {
        return (int) SimMath.clamp(distance / BAND_WIDTH, 0, BANDS - 1);
    }

    void weighed(int band, double weight, @Nullable ZeroWeightReason reason) {
        picks[band]++;
        if (reason == null) {
            weights[band] += OrderIndependentSums.term(weight, WEIGHT_LIMIT);
        } else {
            zeroed[reason.ordinal()]++;
        }
    }

    void idled(ZeroWeightReason reason) {
        zeroedWhileIdle[reason.ordinal()]++;
    }

    void aborted(TechniqueAbortReason reason) {
        aborted[reason.ordinal()]++;
    }

    void addAll(TechniqueTally other) {
        chosen += other.chosen;
        performed += other.performed;
        landed += other.landed;
        damage += other.damage;
        OrderIndependentSums.addAll(picks, other.picks);
        OrderIndependentSums.addAll(weights, other.weights);
        OrderIndependentSums.addAll(zeroed, other.zeroed);
        OrderIndependentSums.addAll(zeroedWhileIdle, other.zeroedWhileIdle);
        OrderIndependentSums.addAll(aborted, other.aborted);
    }

    TechniqueStatistics result(Technique technique, TechniqueBranch branch) {
        long allPicks = Arrays.stream(picks).sum();
        double weight = Arrays.stream(weights).sum();
        List<TechniqueStatistics.WeightBand> bands = IntStream.range(0, BANDS)
                .filter(band -> picks[band] > 0)
                .mapToObj(band -> new TechniqueStatistics.WeightBand(
                        band * BAND_WIDTH,
                        (band + 1) * BAND_WIDTH,
                        picks[band],
                        OrderIndependentSums.mean(weights[band], picks[band])))
                .toList();
        return new TechniqueStatistics(
                technique.name().toString(),
                branch,
                (long) technique.weight().orNaN(),
                OrderIndependentSums.mean(weight, allPicks),
                OrderIndependentSums.mean(
                        weight, allPicks - Arrays.stream(zeroed).sum()),
                chosen,
                OrderIndependentSums.mean((double) chosen, allPicks),
                performed,
                Arrays.stream(aborted).sum(),
                landed,
                damage,
                CounterMapConverter.ranked(ZeroWeightReason.values(), allPicks > 0 ? zeroed : zeroedWhileIdle),
                CounterMapConverter.ranked(TechniqueAbortReason.values(), aborted),
                bands,
                technique.sourceRange());
    }
}
