package aiprof.simulator.mind.oni;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.profile.game.CombatBehavior;
import aiprof.simulator.scene.Cast;
import aiprof.simulator.scene.Scene;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.DamageSource;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TargetChooserTest {
    private final Scene scene = new Scene(100);
    private final Body ai = scene.add(
            0, Cast.of("guard_unarmed").behaving(CombatBehavior.Stare).with("HostileThreatDefiniteTimer=10000"));
    private final Body present = scene.addDummy();
    private final Body other = scene.addDummy();

    /** The present target stands 40 away. A hit is a source and a frame, such as {@code SHOT@0}. */
    @ParameterizedTest
    @CsvSource({
        "31,  '',      '',        true",
        "33,  '',      '',        false",
        "139, '',      SHOT@10,   true",
        "20,  SHOT@10, '',        false",
        "20,  BLOW@10, SHOT@200,  false",
        "139, SHOT@10, BLOW@20,   true",
        "141, SHOT@10, BLOW@20,   false",
        "45,  SHOT@10, SHOT@159,  false",
        "45,  SHOT@10, SHOT@160,  true",
        "45,  BLOW@10, BLOW@99,   false",
        "45,  BLOW@10, BLOW@100,  true"
    })
    void anEnemyTakesOverByRankDistanceOrProvocation(
            double distance, String byPresent, String byOther, boolean changes) {
        scene.begin();
        Scene.placeNorthOf(ai, present, 40);
        Scene.placeNorthOf(ai, other, 300);
        for (int frame = 0; frame < 220; frame++) {
            hit(present, byPresent, frame);
            hit(other, byOther, frame);
            if (frame == 10) {
                Scene.placeNorthOf(ai, other, distance);
            }
            scene.play(1);
        }

        assertThat(scene.diary.entries.stream()
                        .filter(entry -> entry.deed() == AiEventType.ENGAGED)
                        .map(entry -> scene.fight.body(entry.other())))
                .isEqualTo(changes ? List.of(present, other) : List.of(present));
    }

    private void hit(Body attacker, String hit, int frame) {
        if (hit.endsWith("@" + frame)) {
            Scene.hurt(ai, attacker, DamageSource.valueOf(hit.substring(0, hit.indexOf('@'))), 1);
        }
    }
}
