package aiprof.simulator.run.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class IntervalsTest {
    @Test
    void aCleanSweepStillHasAnIntervalAsWideAsTheExactOne() {
        Estimate none = sample(Collections.nCopies(300, 0)).estimate();
        double exactUpperLimit = 1 - Math.pow(0.025, 1.0 / 300);

        assertThat(none.value()).isZero();
        assertThat(none.low()).isZero();
        assertThat(none.high()).isBetween(exactUpperLimit, 1.5 * exactUpperLimit);
    }

    @Test
    void manyPairsGiveTheTextbookInterval() {
        Estimate even = sample(IntStream.range(0, 10_000)
                        .mapToObj(pair -> 4 * (pair % 2))
                        .toList())
                .estimate();

        assertThat(even.halfWidth()).isCloseTo(0.0098, within(0.00001));
    }

    @Property(seed = "3", tries = 200)
    void theOtherSidesIntervalIsTheMirrorImage(
            @ForAll @Size(min = 1, max = 60) List<@IntRange(min = 0, max = 4) Integer> quarters) {
        Estimate own = sample(quarters).estimate();
        Estimate other = sample(quarters.stream().map(score -> 4 - score).toList())
                .estimate()
                .complement();

        assertThat(List.of(0.0, own.low(), own.value(), own.high(), 1.0)).isSorted();
        assertThat(other.low()).isCloseTo(own.low(), within(1e-12));
        assertThat(other.high()).isCloseTo(own.high(), within(1e-12));
    }

    @Test
    void noDifferenceIsExactlyZero() {
        MirroredPairSample differences = MirroredPairSample.ofDifferences();
        IntStream.range(0, 500).forEach(pair -> differences.add(0, 2));

        assertThat(differences.estimate().value()).isZero();
        assertThat(differences.estimate().low())
                .isNegative()
                .isEqualTo(-differences.estimate().high());
    }

    @Property(seed = "4", tries = 50)
    void measurementsAddUpTheSameInAnyOrder(@ForAll List<Double> values) {
        MeasurementHistogram forwards = new MeasurementHistogram();
        MeasurementHistogram backwards = new MeasurementHistogram();
        for (int i = 0; i < values.size(); i++) {
            forwards.add(Math.abs(values.get(i)) / 7);
            backwards.add(Math.abs(values.get(values.size() - 1 - i)) / 7);
        }

        assertThat(backwards.distributionSummary()).isEqualTo(forwards.distributionSummary());
    }

    @Test
    void percentilesAreThoseOfTheMeasurements() {
        MeasurementHistogram histogram = new MeasurementHistogram();
        IntStream.rangeClosed(1, 100).forEach(tenths -> histogram.add(tenths / 8.0));

        assertThat(histogram.distributionSummary()).isEqualTo(new DistributionSummary(6.3125, 6.25, 11.88));
    }

    @Test
    void sessionsThatDifferWidenTheHitRatesInterval() {
        HitRateSample steady = new HitRateSample();
        HitRateSample streaky = new HitRateSample();
        for (int session = 0; session < 20; session++) {
            steady.add(50, 25);
            streaky.add(50, 50 * (session % 2));
        }

        assertThat(steady.estimate().orElseThrow().halfWidth()).isCloseTo(0.031, within(0.001));
        assertThat(streaky.estimate().orElseThrow().halfWidth()).isCloseTo(0.205, within(0.005));
    }

    @Test
    void ratingsCoverTheTrueStrengths() {
        double[] truth = {1700, 1550, 1450, 1300};
        SplittableRandom random = new SplittableRandom(5);
        int covered = 0;
        for (int trial = 0; trial < 100; trial++) {
            List<EloRatings.Match> matches = new ArrayList<>();
            for (int first = 0; first < truth.length; first++) {
                for (int second = first + 1; second < truth.length; second++) {
                    double chance = 1 / (1 + Math.pow(10, (truth[second] - truth[first]) / 400));
                    matches.add(new EloRatings.Match(
                            first,
                            second,
                            sample(random.doubles(200)
                                    .mapToObj(roll -> roll < chance ? 4 : 0)
                                    .toList())));
                }
            }
            List<Estimate> ratings = EloRatings.fit(truth.length, matches);
            covered += (int) IntStream.range(0, truth.length)
                    .filter(i -> ratings.get(i).covers(truth[i]))
                    .count();
        }

        assertThat(covered).isBetween(368, 396);
    }

    private static MirroredPairSample sample(List<Integer> quarters) {
        MirroredPairSample sample = MirroredPairSample.ofRates();
        quarters.forEach(score -> sample.add(score / 2.0, 2));
        return sample;
    }
}
