package aiprof.simulator.world.aim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import aiprof.simulator.world.terrain.Vec3;
import java.util.function.IntToDoubleFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TargetPredictorTest {
    private static final Vec3 SHOOTER = new Vec3();
    private static final Vec3 INTERCEPT = new Vec3(30.151, 0, 300);
    private static final PredictionSpec TYPICAL = new PredictionSpec(1, 0, 5, 15, 60);

    @ParameterizedTest
    @CsvSource({
        "1,    0, 5, 15,  600, 120, 1,      1,       30.000,  0.151",
        "1,    0, 5, 15,  300, 120, 1,      1,       60.000, 29.849",
        "1,    0, 5, 15, 1200, 120, 1,      1,       15.000, 15.151",
        "0.5,  0, 5, 15,  600, 120, 1,      1,       15.000, 15.151",
        "1,    0, 5, 15,  600,  32, 0.4909, 0,        0.000, 30.151",
        "1,    0, 5, 15,  600,  44, 0.7091, 0.5227,  15.682, 14.469",
        "1,    0, 5, 15,  600,  55, 0.9091, 1,       30.000,  0.151",
        "1,   12, 5, 15,  600, 120, 1,      1,       30.024,  0.127",
        "1,   12, 5, 15,  600,  30, 0.4545, 0,      -12.000, 42.151",
        "1,    0, 0, 15,  600, 120, 0,      0,        0.000, 30.151",
        "1,    0, 5, 75,  600, 120, 1,      1,        4.286, 25.865",
        "1,   72, 5, 15,  600, 120, 1,      1,       90.024, 59.873"
    })
    void leadsASteadyCrosser(
            double amount,
            int positionLag,
            int recentLag,
            int velocityLag,
            double believedSpeed,
            int earlierSamples,
            double steadiness,
            double confidence,
            double predictedX,
            double error) {
        var spec = new PredictionSpec(amount, positionLag, recentLag, velocityLag, 60);
        TargetPredictor predictor = watch(spec, earlierSamples, age -> -age);

        Vec3 predicted = predictor.predict(SHOOTER, believedSpeed);

        assertThat(predictor.steadiness()).isCloseTo(steadiness, within(0.001));
        assertThat(predictor.confidence()).isCloseTo(confidence, within(0.001));
        assertThat(predicted.x).isCloseTo(predictedX, within(0.01));
        assertThat(predicted.distance(INTERCEPT)).isCloseTo(error, within(0.01));
    }

    @ParameterizedTest
    @CsvSource({"20, -1, 0, 30.151", "3, 1, -30, 60.151"})
    void isFooledByATurn(int framesSinceTurn, double steadiness, double predictedX, double error) {
        TargetPredictor predictor =
                watch(TYPICAL, 120, age -> age <= framesSinceTurn ? -age : age - 2 * framesSinceTurn);

        Vec3 predicted = predictor.predict(SHOOTER, 600);

        assertThat(predictor.steadiness()).isCloseTo(steadiness, within(0.001));
        assertThat(predicted.x).isCloseTo(predictedX, within(0.01));
        assertThat(predicted.distance(INTERCEPT)).isCloseTo(error, within(0.01));
    }

    @ParameterizedTest
    @CsvSource({"12, 5, 15, 0", "0, 15, 15, 60", "0, 60, 70, 60", "0, 5, 15, 2147483647"})
    void aimsStraightAtTheTargetWhenTheLagsGiveNoLead(int positionLag, int recentLag, int velocityLag, int trendLag) {
        var spec = new PredictionSpec(1, positionLag, recentLag, velocityLag, trendLag);

        assertThat(watch(spec, 120, age -> -age).predict(SHOOTER, 600).x).isCloseTo(0, within(1e-9));
    }

    /** The same path, flat and tilted out of every axis. A bend of 0 is a straight line. */
    @ParameterizedTest
    @CsvSource({"0, 44", "0, 120", "0.03, 120"})
    void leadsAlikeInEveryDirection(double bend, int earlierSamples) {
        var flat = new TargetPredictor(TYPICAL);
        var tilted = new TargetPredictor(TYPICAL);
        for (int age = earlierSamples; age >= 0; age--) {
            double across = -age * Math.cos(bend * age);
            double away = 300 + age * Math.sin(bend * age);
            flat.observe(across, 0, away);
            Vec3 position = tilt(across, away);
            tilted.observe(position.x, position.y, position.z);
        }
        Vec3 lead = flat.predict(SHOOTER, 600);
        assertThat(tilted.predict(SHOOTER, 600).distance(tilt(lead.x, lead.z))).isCloseTo(0, within(1e-6));
        assertThat(tilted.steadiness()).isCloseTo(flat.steadiness(), within(1e-9));
    }

    private static Vec3 tilt(double across, double away) {
        return new Vec3((2 * across + 3 * away) / 7, (3 * across - 6 * away) / 7, (6 * across + 2 * away) / 7);
    }

    @Property(seed = "1", tries = 100)
    void neverLeadsAStillTarget(
            @ForAll @IntRange(max = 200) int positionLag,
            @ForAll @IntRange(max = 200) int recentLag,
            @ForAll @IntRange(max = 200) int velocityLag,
            @ForAll @IntRange(max = 200) int trendLag,
            @ForAll @IntRange(max = 300) int earlierSamples) {
        var spec = new PredictionSpec(1, positionLag, recentLag, velocityLag, trendLag);

        assertThat(watch(spec, earlierSamples, age -> 7).predict(SHOOTER, 600).x)
                .isEqualTo(7);
    }

    private static TargetPredictor watch(PredictionSpec spec, int earlierSamples, IntToDoubleFunction positionByAge) {
        var predictor = new TargetPredictor(spec);
        for (int age = earlierSamples; age >= 0; age--) {
            predictor.observe(positionByAge.applyAsDouble(age), 0, 300);
        }
        return predictor;
    }
}
