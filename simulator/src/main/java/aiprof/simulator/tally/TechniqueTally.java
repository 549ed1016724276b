package aiprof.simulator.tally;

import aiprof.model.moves.ZeroReason;
import aiprof.model.profile.melee.Branch;
import aiprof.model.profile.melee.Technique;
import aiprof.simulator.core.AbortReason;
import aiprof.simulator.core.Numbers;
import aiprof.simulator.result.TechniqueResult;
import aiprof.simulator.stats.Sums;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One technique's picks, and its weight at every pick from its branch. */
final class TechniqueTally {
    private static final int BAND_WIDTH = 10;
    private static final int BANDS = 8;
    private static final double WEIGHT_LIMIT = 1e10;
    private static final int ZERO_REASONS = ZeroReason.values().length;

    long chosen;
    long performed;
    long landed;
    long damage;

    private final long[] picks = new long[BANDS];
    private final double[] weights = new double[BANDS];
    private final long[] zeroed = new long[ZERO_REASONS];
    private final long[] zeroedWhileIdle = new long[ZERO_REASONS];
    private final long[] aborted = new long[AbortReason.values().length];

    static int bandOf(double distance) {
        return (int) Numbers.clamp(distance / BAND_WIDTH, 0, BANDS - 1);
    }

    void weighed(int band, double weight, @Nullable ZeroReason reason) {
        picks[band]++;
        if (reason == null) {
            weights[band] += Sums.term(weight, WEIGHT_LIMIT);
        } else {
            zeroed[reason.ordinal()]++;
        }
    }

    void idled(ZeroReason reason) {
        zeroedWhileIdle[reason.ordinal()]++;
    }

    void aborted(AbortReason reason) {
        aborted[reason.ordinal()]++;
    }

    void addAll(TechniqueTally other) {
        chosen += other.chosen;
        performed += other.performed;
        landed += other.landed;
        damage += other.damage;
        Sums.addAll(picks, other.picks);
        Sums.addAll(weights, other.weights);
        Sums.addAll(zeroed, other.zeroed);
        Sums.addAll(zeroedWhileIdle, other.zeroedWhileIdle);
        Sums.addAll(aborted, other.aborted);
    }

    TechniqueResult result(Technique technique, Branch branch) {
        long allPicks = Arrays.stream(picks).sum();
        double weight = Arrays.stream(weights).sum();
        List<TechniqueResult.WeightBand> bands = IntStream.range(0, BANDS)
                .filter(band -> picks[band] > 0)
                .mapToObj(band -> new TechniqueResult.WeightBand(
                        band * BAND_WIDTH, (band + 1) * BAND_WIDTH, picks[band], Sums.mean(weights[band], picks[band])))
                .toList();
        return new TechniqueResult(
                technique.name().toString(),
                branch,
                (long) technique.weight().orNaN(),
                Sums.mean(weight, allPicks),
                Sums.mean(weight, allPicks - Arrays.stream(zeroed).sum()),
                chosen,
                Sums.mean((double) chosen, allPicks),
                performed,
                Arrays.stream(aborted).sum(),
                landed,
                damage,
                Counts.ranked(ZeroReason.values(), allPicks > 0 ? zeroed : zeroedWhileIdle),
                Counts.ranked(AbortReason.values(), aborted),
                bands,
                technique.origin());
    }
}
