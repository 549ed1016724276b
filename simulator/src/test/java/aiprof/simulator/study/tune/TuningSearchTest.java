package aiprof.simulator.study.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TuningSearchTest {
    private static final TuningBounds UNIT = new TuningBounds(0.2, 0, 1, false);

    private static TuningSearch search(
            double target,
            ToDoubleFunction<List<Double>> rate,
            Predicate<List<Double>> allowed,
            TuningBounds... tuningBoundses) {
        TuningTrials.Landscape landscape = new TuningTrials.Landscape() {
            @Override
            public boolean admits(List<Double> point) {
                return allowed.test(point);
            }

            @Override
            public double rate(List<Double> point, long duels) {
                assertThat(allowed.test(point)).isTrue();
                return rate.applyAsDouble(point);
            }
        };
        TuningSearch search =
                new TuningSearch(List.of(tuningBoundses), new TuningTrials(landscape, target, 0.005, 4000));
        search.run();
        return search;
    }

    private static List<Double> best(
            double target, ToDoubleFunction<List<Double>> rate, TuningBounds... tuningBoundses) {
        return search(target, rate, point -> true, tuningBoundses).best().orElseThrow();
    }

    @Property(seed = "1", tries = 200)
    void meetsAnyTargetOfARisingCurveWithAWholeNumber(
            @ForAll @DoubleRange(min = 0.05, max = 0.95) double target,
            @ForAll @IntRange(min = 1, max = 3000) int original) {
        ToDoubleFunction<List<Double>> curve = point -> 1 / (1 + Math.exp((700 - point.get(0)) / 100));
        List<Double> best = best(target, curve, new TuningBounds(original, 40, 2000, true));

        assertThat(curve.applyAsDouble(best)).isCloseTo(target, within(0.0101));
        assertThat(best.get(0)).isBetween(40.0, 2000.0).isEqualTo(Math.rint(best.get(0)));
    }

    @Test
    void takesTheNearerOfTwoAnswers() {
        assertThat(best(0.3, point -> 0.5 - Math.abs(point.get(0) - 0.25), UNIT).get(0))
                .isCloseTo(0.05, within(0.01));
    }

    @Test
    void stopsWhereAPlateauAtCertaintyBegins() {
        assertThat(best(1, point -> Math.min(1, 2 * point.get(0)), UNIT).get(0)).isCloseTo(0.5, within(0.01));
    }

    @Test
    void movesFieldsInStepWithTheirEffects() {
        List<Double> best = best(0.41, point -> 0.6 * point.get(0) + 0.3 * point.get(1), UNIT, UNIT, UNIT);

        assertThat(best.get(0) - 0.2).isCloseTo(2 * (best.get(1) - 0.2), within(0.01));
        assertThat(best.get(2)).isEqualTo(0.2);
    }

    @Test
    void findsAPeakThatNoWalkPasses() {
        ToDoubleFunction<List<Double>> peak =
                point -> 0.5 - 0.3 * Math.pow(point.get(0) - 0.8, 2) - 0.3 * Math.pow(point.get(1) - 0.05, 2);

        assertThat(peak.applyAsDouble(best(0.5, peak, UNIT, UNIT))).isGreaterThan(0.484);
    }

    @Test
    void goesToTheEdgeOfWhatIsAllowedAndNoFurther() {
        TuningSearch search = search(0.9, point -> point.get(0), point -> point.get(0) <= 0.5, UNIT);

        assertThat(search.hasCrossed()).isFalse();
        assertThat(search.best().orElseThrow().get(0)).isBetween(0.499, 0.5);
    }

    @Test
    void keepsTheOriginalWhereNothingMatters() {
        assertThat(best(0.9, point -> 0.1, UNIT, UNIT)).containsExactly(0.2, 0.2);
    }
}
