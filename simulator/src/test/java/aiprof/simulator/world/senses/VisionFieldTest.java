package aiprof.simulator.world.senses;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VisionFieldTest {
    @ParameterizedTest
    @CsvSource({
        "399,  10,  0, 200, 400,    200,    CENTRAL",
        "200,  30,  0, 200, 230.31, 200,    CENTRAL",
        "250,  30,  0, 200, 230.31, 200,    UNSEEN",
        "150,  55,  0, 200, 0,      200,    PERIPHERAL",
        "100,  85,  0, 200, 0,      101.15, PERIPHERAL",
        "110,  85,  0, 200, 0,      101.15, UNSEEN",
        "5,   120,  0, 200, 0,      0,      UNSEEN",
        "100,   0, 35, 200, 122.33, 200,    UNSEEN",
        "15,    0, 35, 200, 122.33, 200,    CENTRAL",
        "350,  55,  0, 600, 0,      600,    PERIPHERAL",
        "450,  55,  0, 600, 0,      600,    UNSEEN"
    })
    void seesByDistanceAndAngle(
            double distance,
            double azimuth,
            double elevation,
            double peripheralDistance,
            double centralReach,
            double peripheralReach,
            SightLevel expected) {
        VisionField field = field(peripheralDistance);
        double cosine = cosine(azimuth) * cosine(elevation);

        assertThat(field.centralReach(cosine)).isCloseTo(centralReach, within(0.01));
        assertThat(field.peripheralReach(cosine)).isCloseTo(peripheralReach, within(0.01));
        assertThat(field.sight(distance, cosine, Math.sin(Math.toRadians(elevation)), false))
                .isEqualTo(expected);
    }

    @Test
    void keepsSeeingADefiniteContactAtTheEdge() {
        assertThat(field(200).sight(300, cosine(85), 0, true)).isEqualTo(SightLevel.CENTRAL);
    }

    @Test
    void equalAnglesGiveAHardEdge() {
        var field = new VisionField(400, 200, 0.5, 0.8, 0.8, 0, 0);

        assertThat(field.centralReach(0.81)).isEqualTo(400);
        assertThat(field.centralReach(0.79)).isZero();
    }

    private static VisionField field(double peripheralDistance) {
        return new VisionField(400, peripheralDistance, 0.5, 0.939693, 0.766044, 0.342020, -0.173648);
    }

    private static double cosine(double degrees) {
        return Math.cos(Math.toRadians(degrees));
    }
}
