package aiprof.simulator.mind.range;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import aiprof.simulator.scene.Cast;
import aiprof.simulator.scene.Diary;
import aiprof.simulator.world.Difficulty;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FightConditions;
import aiprof.simulator.world.assumption.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class FiringRangeFightFactoryTest {
    private static final Cast SNIPER = Cast.of("sniper_plasma");

    @ParameterizedTest
    @CsvSource({
        "sniper_plasma, 150, 300, 200",
        "sniper_plasma, 600, 300, 300",
        "sniper_pistol, 400, 1200, 250",
        "sniper_pistol, 1200, 1200, 100"
    })
    void leadErrorFollowsItsClosedForm(String shooter, double believedSpeed, double trueSpeed, double distance) {
        double expected = 60 * distance * (1 / believedSpeed - 1 / trueSpeed);
        var tolerance = within(Math.max(1.5, Math.abs(expected) / 10));

        Diary diary =
                shoot(Cast.of(shooter).with("PredictionSpeed=" + believedSpeed), TargetMovementPattern.CROSS, distance);

        assertThat(diary.mean(Diary.Measured::lead)).isCloseTo(expected, tolerance);
        assertThat(diary.mean(Diary.Measured::error)).isCloseTo(Math.abs(expected), tolerance);
    }

    @ParameterizedTest
    @ValueSource(strings = {"sniper_plasma", "guard_pistol", "boss_launcher"})
    void aStillTargetIsPredictedExactlyAndHit(String shooter) {
        Diary diary = shoot(Cast.of(shooter).steady(), TargetMovementPattern.STILL, 150);

        assertThat(diary.measured)
                .isNotEmpty()
                .allSatisfy(shot -> assertThat(shot.error()).isZero());
        assertThat(diary.hitRate()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"sniper_plasma, 45", "sniper_plasma, 60", "sniper_plasma, 200", "boss_launcher, 60"})
    void theFirstShotOfAPassIsLedInFull(String shooter, int trendFrames) {
        Cast eager = Cast.of(shooter).with("MinShotDelay=0", "MaxShotDelay=0", "PredictTrendFrames=" + trendFrames);

        assertThat(shoot(eager, TargetMovementPattern.CROSS, 100).measured)
                .isNotEmpty()
                .allSatisfy(shot -> assertThat(shot.error()).isLessThan(4));
    }

    @Test
    void halvingTheBelievedSpeedRaisesTheErrorAndLowersTheHitRate() {
        Diary tuned = shoot(SNIPER, TargetMovementPattern.CROSS, 200);
        Diary halved = shoot(SNIPER.with("PredictionSpeed=150"), TargetMovementPattern.CROSS, 200);

        assertThat(halved.mean(Diary.Measured::error)).isGreaterThan(10 * tuned.mean(Diary.Measured::error));
        assertThat(tuned.hitRate()).isGreaterThan(0.5);
        assertThat(halved.hitRate()).isLessThan(0.1);
    }

    @ParameterizedTest
    @EnumSource(TargetMovementPattern.class)
    void everyPatternIsShotAtNearTheSetDistance(TargetMovementPattern pattern) {
        for (double distance : new double[] {30, 100, 400}) {
            Diary diary = shoot(SNIPER, pattern, distance);

            assertThat(diary.measured).hasSizeGreaterThan(20);
            assertThat(diary.mean(Diary.Measured::range)).isCloseTo(distance, withinPercentage(15));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"CROSS", "CIRCLE", "CHARGE", "FLEE"})
    void aSteadyTargetIsHitFromCloseBy(TargetMovementPattern pattern) {
        assertThat(shoot(SNIPER.with("MinShotDelay=0", "MaxShotDelay=0"), pattern, 25)
                        .hitRate())
                .isGreaterThan(0.95);
    }

    @Test
    void aJukingOrJumpingTargetIsHarderToPredictThanACrosser() {
        double crossing = shoot(SNIPER, TargetMovementPattern.CROSS, 200).mean(Diary.Measured::error);

        assertThat(shoot(SNIPER, TargetMovementPattern.ZIGZAG, 200).mean(Diary.Measured::error))
                .isGreaterThan(3 * crossing);
        assertThat(shoot(SNIPER, TargetMovementPattern.JUMP, 200).mean(Diary.Measured::error))
                .isGreaterThan(3 * crossing);
    }

    @ParameterizedTest
    @CsvSource({"guard_pistol, 450", "boss_launcher, 30", "boss_launcher, 900"})
    void holdsFireOutsideItsDistances(String shooter, double distance) {
        assertThat(shoot(Cast.of(shooter), TargetMovementPattern.STILL, distance).measured)
                .isEmpty();
    }

    @Test
    void aWrongOriginMovesEveryShot() {
        assertThat(shoot(SNIPER.steady().with("AIFiringMode/Origin=0 0 -12"), TargetMovementPattern.STILL, 100).hits)
                .isZero();
    }

    private static Diary shoot(Cast cast, TargetMovementPattern pattern, double distance) {
        var assumptions = Assumptions.defaults();
        var diary = new Diary();
        Fight range = FiringRangeFightFactory.fight(
                new FightConditions(1, distance, Difficulty.NORMAL, assumptions),
                cast.physique(assumptions),
                cast.spec(Difficulty.NORMAL, assumptions),
                pattern,
                60,
                diary);
        for (int session = 0; session < 4; session++) {
            range.run(session);
        }
        return diary;
    }
}
