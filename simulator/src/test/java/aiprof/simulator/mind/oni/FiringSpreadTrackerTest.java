package aiprof.simulator.mind.oni;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import aiprof.simulator.world.terrain.Vec3;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FiringSpreadTrackerTest {
    private static final Vec3 GUN = new Vec3();
    private static final Vec3 NORTH = new Vec3(0, 0, 1);
    private static final double WIDENING = Math.tan(0.1);

    private final TrackedLineOfFire fire = new TrackedLineOfFire();

    @ParameterizedTest
    @CsvSource({"0.25, 0", "0.3, 0.4", "0.4, 0.9", "1, 1.8", "2, 2.1"})
    void pushesHarderWithALongerMemory(double timeScale, double push) {
        FiringSpreadTracker tracker = exposed(0, timeScale, 1, new Vec3(0, 0, 100));

        tracker.tick();

        assertThat(tracker.push().x).isCloseTo(push, within(0.01));
    }

    @Test
    void pushesAwayFromTheAxisAndLessAtTheRim() {
        FiringSpreadTracker tracker = exposed(0, 1, 1, new Vec3(-20, 0, Math.sqrt(100 * 100 - 20 * 20)));

        tracker.tick();

        assertThat(fire.danger).isCloseTo(0.5513, within(0.001));
        assertThat(tracker.push().x).isCloseTo(-1.241, within(0.01));
    }

    @ParameterizedTest
    @CsvSource({"25.03, 100, true", "25.04, 100, false", "0, 251, false"})
    void theSpreadIsATruncatedCone(double fromAxis, double distance, boolean inside) {
        var pelvis = new Vec3(fromAxis, 0, Math.sqrt(distance * distance - fromAxis * fromAxis));

        assertThat(fire.setToSpread(GUN, NORTH, 250, 15, WIDENING, pelvis)).isEqualTo(inside);
    }

    @Test
    void waitsForTheReactionTimeAndThenFades() {
        FiringSpreadTracker tracker = exposed(10, 1, 1, new Vec3(0, 0, 100));

        assertThat(Stream.generate(tracker::tick).limit(4)).containsExactly(false, true, true, false);
    }

    @Test
    void theWeightIsAnOffset() {
        assertThat(exposed(0, 1, 0.19, new Vec3(0, 0, 100)).tick()).isFalse();
    }

    @Test
    void refusesToRunIntoStrongFire() {
        FiringSpreadTracker tracker = exposed(0, 1, 1, new Vec3(0, 0, 100));
        tracker.tick();

        assertThat(tracker.forbids(new Vec3(0, 0, -1))).isTrue();
        assertThat(tracker.forbids(new Vec3(1, 0, 0))).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "120, 0, 69.9, true",
        "120, 0, 70.1, false",
        "120, 29, 80, true",
        "120, 31, 20, false",
        "120, 0, -29, true",
        "120, 0, -31, false",
        "0, 20, 20, true"
    })
    void aProjectileIsADangerWithinItsSphereOrIfItWillSoonHaveLeftIt(
            double speed, double sideways, double ahead, boolean danger) {
        assertThat(fire.setToProjectile(GUN, new Vec3(0, 0, speed), 30, new Vec3(sideways, 0, ahead)))
                .isEqualTo(danger);
    }

    @Test
    void severalDangersPushOnlyAsHardAsTheStrongest() {
        FiringSpreadTracker tracker = exposed(0, 1, 1, new Vec3(0, 0, 100));
        tracker.expose(2, fire);
        tracker.tick();

        assertThat(tracker.push().length()).isCloseTo(1.8, within(0.01));
    }

    private FiringSpreadTracker exposed(int reactFrames, double timeScale, double weightScale, Vec3 pelvis) {
        var spec = new GunfireDodgeSpec(GunfireDodgeSpec.Style.WHILE_FIRING, reactFrames, timeScale, weightScale);
        var tracker = new FiringSpreadTracker(spec, (acrossX, acrossZ) -> true);
        assertThat(fire.setToSpread(GUN, NORTH, 250, 15, WIDENING, pelvis)).isTrue();
        tracker.expose(1, fire);
        return tracker;
    }
}
