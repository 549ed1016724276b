package aiprof.simulator.study.why;

import aiprof.simulator.run.stats.Estimate;
import aiprof.simulator.run.stats.PairedDifferences;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** For each of some fights, how often each step of an ability happened. */
final class AbilityStepCounts {
    private final List<int[]> byDuel;

    AbilityStepCounts(List<int[]> byDuel) {
        this.byDuel = byDuel;
    }

    long total(int step) {
        return byDuel.stream().mapToLong(counts -> counts[step]).sum();
    }

    boolean beginWith(List<int[]> first) {
        return IntStream.range(0, first.size()).allMatch(duel -> Arrays.equals(byDuel.get(duel), first.get(duel)));
    }

    /** The total of the last step. */
    long successes() {
        return total(steps() - 1);
    }

    /** Nine times in ten or more, which leaves no change room to help. */
    boolean nearlyAlwaysSucceeds() {
        return 10 * successes() >= 9 * total(0);
    }

    int steps() {
        return byDuel.get(0).length;
    }

    /** The step that keeps the smallest share of the one before it. */
    int weakestStep() {
        return IntStream.range(1, steps())
                .boxed()
                .min(Comparator.comparingDouble(this::shareKept))
                .orElseThrow();
    }

    double shareKept(int step) {
        return total(step - 1) == 0 ? 1 : Math.min(1, (double) total(step) / (double) total(step - 1));
    }

    /** The same fights, in which the fighter did nothing. */
    AbilityStepCounts withoutAnyStep() {
        return new AbilityStepCounts(byDuel.stream()
                .map(counts -> Arrays.copyOf(new int[] {counts[0]}, counts.length))
                .toList());
    }

    /** The gain in successes for each fight, over the same fights without a change. */
    Estimate gainOver(AbilityStepCounts before) {
        PairedDifferences differences = new PairedDifferences();
        int last = steps() - 1;
        for (int duel = 0; duel < byDuel.size(); duel++) {
            differences.add(duel, before.byDuel.get(duel)[last], byDuel.get(duel)[last]);
        }
        return differences.difference(1);
    }
}
