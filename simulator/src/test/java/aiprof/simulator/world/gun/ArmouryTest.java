package aiprof.simulator.world.gun;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import aiprof.model.testing.TestData;
import aiprof.model.workspace.Workspace;
import aiprof.simulator.mind.range.FiringRangeFightFactory;
import aiprof.simulator.mind.range.TargetMovementPattern;
import aiprof.simulator.scene.Cast;
import aiprof.simulator.scene.Diary;
import aiprof.simulator.world.Difficulty;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FightConditions;
import aiprof.simulator.world.assumption.Assumptions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each invented weapon's damage on the range, against a calculation from the figures in its files. */
class ArmouryTest {
    private static final double BODY_RADIUS = 2;

    @ParameterizedTest
    @CsvSource({"50", "150", "400"})
    void anAcceleratingBoltGainsDamageWithItsTimeOfFlight(double distance) {
        // On frame n it flies at 3600 - 3300 exp(-2n / 60), and its damage grows from 10 by 1 a frame.
        double left = distance - BODY_RADIUS;
        double frames = 0;
        for (int frame = 0; left > 0; frame++) {
            double step = (3600 - 3300 * Math.exp(-2.0 * frame / 60)) / 60;
            frames += Math.min(1, left / step);
            left -= step;
        }

        assertThat(damagePerShot("ar_phase", distance)).isEqualTo(Math.round(10 + frames));
    }

    @Test
    void aBeamDealsWhatItsTwoEmittersMakeInTheTimeOfARound() {
        double seconds = 6 / 60.0;

        assertThat(damagePerShot("ar_beam", 100)).isCloseTo(3 * seconds / 0.05 + 1 * seconds / 0.1, within(1e-9));
    }

    @Test
    void aClusterGrenadeBurstsOnContactAndEveryFragmentHitsTheSameBody() {
        assertThat(damagePerShot("ar_cluster", 100)).isEqualTo(20 + 6 * 4);
    }

    @Test
    void anArcStrikesOnceEachRechargeWhileTheTriggerIsHeld() {
        assertThat(damagePerShot("ar_arc", 50)).isEqualTo(2 * Math.ceil(30 / 60.0 / 0.1));
    }

    @Test
    void allFourMissilesOfAVolleyHomeIn() {
        assertThat(damagePerShot("ar_swarm", 120)).isEqualTo(4 * 8);
    }

    @Test
    void aDrainingBallStrikesAllTheWayThroughItsReachAndOnEachFrameInsideTheBody() {
        double arcs = Math.ceil(2 * 28 / 40.0 / 0.25);
        double framesTouching = 1 + 2 * BODY_RADIUS / (40 / 60.0);

        assertThat(damagePerShot("ar_drain", 80)).isCloseTo(3 * arcs + framesTouching, within(0.01));
    }

    @Test
    void theCompiledFilesFightAsTheXmlDoes() {
        Workspace compiled = Workspace.load(List.of(TestData.ARMOURY.resolve("oni")), List.of(TestData.GAME_XML));

        assertThat(damagePerShot(Cast.armedFrom(compiled, "ar_swarm"), 120)).isEqualTo(4 * 8);
    }

    private static double damagePerShot(String weapon, double distance) {
        return damagePerShot(Cast.armedWith(weapon), distance);
    }

    private static double damagePerShot(Cast cast, double distance) {
        var assumptions = Assumptions.defaults();
        var diary = new Diary();
        Fight range = FiringRangeFightFactory.fight(
                new FightConditions(1, distance, Difficulty.NORMAL, assumptions),
                cast.physique(assumptions),
                cast.steady().spec(Difficulty.NORMAL, assumptions),
                TargetMovementPattern.STILL,
                0,
                diary);
        range.run(0);
        int shots = diary.shots(range.body(FiringRangeFightFactory.SHOOTER)).size();
        assertThat(shots).isGreaterThan(4);
        return (double) diary.losses.stream().mapToInt(Diary.Loss::damage).sum() / shots;
    }
}
