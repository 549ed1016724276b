package aiprof.simulator.world.senses;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.simulator.scene.Scene;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodySpec;
import aiprof.simulator.world.Mind;
import aiprof.simulator.world.terrain.Vec3;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeleeSoundTest {
    /** A mind that only notes whether it heard anything. */
    private static final class Listener implements Mind, PerceivingMind {
        boolean heard;

        @Override
        public void think() {}

        @Override
        public double earshot() {
            return 1;
        }

        @Override
        public void hear(StimulusType sound, Body source, double x, double z) {
            heard = true;
        }

        @Override
        public VisionField visionField() {
            return new VisionField(0, 0, 0, 1, 1, 1, 1);
        }

        @Override
        public Vec3 lookDirection(Vec3 result) {
            return result;
        }
    }

    /** A damage of -1 stands for a throw. */
    @ParameterizedTest
    @CsvSource({"9, 100", "10, 150", "14, 150", "15, 200", "-1, 150"})
    void aHeavierBlowIsHeardFarther(int damage, double radius) {
        assertThat(Stream.of(radius - 1, radius + 1).map(distance -> isHeard(damage, distance)))
                .containsExactly(true, false);
    }

    private static boolean isHeard(int damage, double distance) {
        Scene scene = new Scene(10, Map.of("melee-sound-radius", 100.0));
        Body attacker = scene.fight.add(0, BodySpec.plain(100, scene.assumptions));
        Body victim = scene.addDummy();
        Body bystander = scene.addDummy();
        var listener = new Listener();
        bystander.setMind(listener);
        scene.begin();
        Scene.placeNorthOf(victim, bystander, distance);
        if (damage < 0) {
            SoundPropagation.thrown(victim, attacker);
        } else {
            SoundPropagation.blow(victim, attacker, damage);
        }
        return listener.heard;
    }
}
