package aiprof.simulator.world.aim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import aiprof.simulator.world.terrain.Vec3;
import java.util.stream.DoubleStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AimToleranceCheckTest {
    private static final AimToleranceSpec SINGLE = new AimToleranceSpec(2.5, 0);
    private static final WeaponSkillSpec SKILL = new WeaponSkillSpec(0.3, 5, 0.5, 1, 0, 0, 0);

    private final AimToleranceCheck trigger = new AimToleranceCheck();

    @ParameterizedTest
    @CsvSource({"0, 0.74, false", "0.05, 0.74, true", "0.05, 0.76, false"})
    void bestAimingAngleIsAFloorOnTheToleranceWithinTenUnits(double sine, double miss, boolean fires) {
        var close = new AimToleranceCheck();
        close.setBestAimingSine(sine);

        assertThat(close.test(new AimToleranceSpec(0.1, 0), 7, 7, miss * miss) == AimToleranceCheck.Verdict.ON_TARGET)
                .isEqualTo(fires);
    }

    @Test
    void toleratesFourTimesTheRadiusFromAfarAndMoreAfterAShot() {
        assertThat(trigger.tolerance(SINGLE, 200)).isCloseTo(10, within(0.01));
        assertThat(trigger.tolerance(SINGLE, 16)).isCloseTo(5.5, within(0.01));

        trigger.allowForGroupError(ShotGroupError.spread(SKILL, 200), SKILL.groupDecay());

        assertThat(trigger.tolerance(SINGLE, 200)).isCloseTo(40, within(0.01));
    }

    @Test
    void groupErrorSettlesAtItsLongRunDeviation() {
        var error = new ShotGroupError();
        UniformRandomProvider random = RandomSource.SPLIT_MIX_64.create(1L);
        int shots = 50_000;
        double sumOfSquares = 0;
        for (int shot = 0; shot < shots; shot++) {
            error.shoot(SKILL, 200, random);
            sumOfSquares += error.offset().lengthSquared();
        }

        assertThat(ShotGroupError.spread(SKILL, 200)).isEqualTo(10);
        assertThat(Math.sqrt(sumOfSquares / shots / 3)).isCloseTo(6.667, within(0.05));
    }

    @Test
    void growsImpatientAfterThirtyFrames() {
        int frames = 0;
        while (test(SINGLE, 12.1) != AimToleranceCheck.Verdict.ON_TARGET) {
            frames++;
        }

        assertThat(frames).isEqualTo(36);
    }

    @Test
    void keepsABurstGoingUntilItLeavesTheWiderTolerance() {
        var burst = new AimToleranceSpec(2.5, 5);

        assertThat(DoubleStream.of(15, 9, 15, 21, 15).mapToObj(miss -> test(burst, miss)))
                .containsExactly(
                        AimToleranceCheck.Verdict.OFF_TARGET,
                        AimToleranceCheck.Verdict.ON_TARGET,
                        AimToleranceCheck.Verdict.ON_TARGET,
                        AimToleranceCheck.Verdict.BURST_ENDED,
                        AimToleranceCheck.Verdict.OFF_TARGET);
    }

    @Test
    void firesEarlyWhenStartledUntilTheAimHasSettled() {
        trigger.acquire(20);

        assertThat(test(SINGLE, 70)).isEqualTo(AimToleranceCheck.Verdict.ON_TARGET);
        assertThat(test(SINGLE, 1)).isEqualTo(AimToleranceCheck.Verdict.ON_TARGET);
        assertThat(test(SINGLE, 70)).isEqualTo(AimToleranceCheck.Verdict.OFF_TARGET);
        assertThat(trigger.hurried()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "25, 10, 19.9, ON_TARGET",
        "25, 10, 20.1, OFF_TARGET",
        "17.5, 16, 15.9, ON_TARGET",
        "17.5, 16, 16.1, OFF_TARGET",
        "25, -10, 0, OFF_TARGET"
    })
    void neverFiresOutsideAConeThatNarrowsUpClose(
            double distance, double along, double miss, AimToleranceCheck.Verdict verdict) {
        assertThat(trigger.test(new AimToleranceSpec(100, 0), distance, along, miss * miss))
                .isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource({"7.9, ON_TARGET", "8.1, OFF_TARGET"})
    void firesAnywayOnTheTenthFrameAtPointBlank(double miss, AimToleranceCheck.Verdict tenth) {
        for (int frame = 1; frame < 10; frame++) {
            assertThat(trigger.test(SINGLE, 5, -2, miss * miss)).isEqualTo(AimToleranceCheck.Verdict.OFF_TARGET);
        }
        assertThat(trigger.test(SINGLE, 5, -2, miss * miss)).isEqualTo(tenth);
    }

    @ParameterizedTest
    @CsvSource({"49, false", "51, true"})
    void hurriesAfterAMissOfFiveTolerances(double miss, boolean hurried) {
        test(SINGLE, miss);
        assertThat(trigger.hurried()).isEqualTo(hurried);
    }

    @Test
    void recoilPeaksAfterFourFrames() {
        var spec = new RecoilSpec(0.02, 0.2, 2, 0.01, 0.004);
        var recoil = new RecoilState();
        recoil.shoot(spec, 0.3);
        for (int frame = 0; frame < 4; frame++) {
            recoil.advance(spec, true);
        }
        assertThat(recoil.pitch()).isCloseTo(0.02625, within(1e-9));

        recoil.advance(spec, true);

        assertThat(recoil.pitch()).isCloseTo(0.02225, within(1e-9));
    }

    @Property(seed = "1", tries = 200)
    void aTurnNeverExceedsItsLimit(
            @ForAll @DoubleRange(max = 6.28) double bearing, @ForAll @DoubleRange(max = 1.5) double limit) {
        var direction = new Vec3(0, 0, 1);
        var goal = new Vec3(Math.sin(bearing), 0, Math.cos(bearing));

        DirectionRotations.turnTowards(direction, goal, limit);

        assertThat(direction.length()).isCloseTo(1, within(1e-9));
        assertThat(Math.acos(direction.z)).isCloseTo(Math.min(limit, Math.acos(goal.z)), within(1e-3));
    }

    private AimToleranceCheck.Verdict test(AimToleranceSpec spec, double miss) {
        return trigger.test(spec, 200, 200, miss * miss);
    }
}
