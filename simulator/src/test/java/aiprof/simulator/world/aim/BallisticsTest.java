package aiprof.simulator.world.aim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import aiprof.model.mechanics.particle.ParticleSpec;
import aiprof.simulator.world.terrain.Vec3;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BallisticsTest {
    @ParameterizedTest
    @CsvSource({
        "1, 200, 0, 1.0337, 14.670",
        "1, 200, 30, 1.0938, 23.898",
        "1, 408, 0, 2.8450, 44.190",
        "0.3, 200, 0, 1.0027, 4.227"
    })
    void takesTheLowArc(double gravity, double level, double rise, double seconds, double degrees) {
        var ballistics = new Ballistics(200, gravity * ParticleSpec.GRAVITY);
        var direction = new Vec3(0, rise, level);

        assertThat(ballistics.flightTime(level * level, rise)).isCloseTo(seconds, within(0.001));
        assertThat(ballistics.toLaunchDirection(direction)).isTrue();
        assertThat(Math.toDegrees(Math.asin(direction.y))).isCloseTo(degrees, within(0.01));
    }

    @ParameterizedTest
    @CsvSource({"1, 410", "0, 100", "NaN, 100"})
    void findsNoArcOutOfRangeOrWithoutGravity(double gravity, double level) {
        assertThat(new Ballistics(200, gravity * ParticleSpec.GRAVITY).toLaunchDirection(new Vec3(0, 0, level)))
                .isFalse();
    }

    @Test
    void arrivesLowWhenTheTrueGravityIsStronger() {
        var direction = new Vec3(0, 0, 200);
        new Ballistics(200, 0.3 * ParticleSpec.GRAVITY).toLaunchDirection(direction);
        double seconds = 200 / (200 * direction.z);

        double height = 200 * direction.y * seconds - 0.5 * ParticleSpec.GRAVITY * seconds * seconds / 2;

        assertThat(height).isCloseTo(-9.854, within(0.01));
    }
}
