package aiprof.simulator.mind.oni;

import static aiprof.simulator.world.AiEventType.ADVANCED;
import static aiprof.simulator.world.AiEventType.ENGAGED;
import static aiprof.simulator.world.AiEventType.HEARD;
import static aiprof.simulator.world.AiEventType.HELD;
import static aiprof.simulator.world.AiEventType.LOST_LINE_OF_FIRE;
import static aiprof.simulator.world.AiEventType.PURSUED;
import static aiprof.simulator.world.AiEventType.SAW;
import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.mechanics.arena.ArenaXml;
import aiprof.model.mechanics.arena.FloorPlan;
import aiprof.simulator.scene.Cast;
import aiprof.simulator.scene.Scene;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.senses.SoundPropagation;
import aiprof.simulator.world.senses.StartingAwareness;
import aiprof.simulator.world.senses.StimulusType;
import aiprof.simulator.world.terrain.ArenaTerrain;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A guard and its enemy, 60 units apart on either side of a wall that is some 110 units to walk round. */
class WallsTest {
    private static final FloorPlan PLAN = ArenaXml.plan("""
            <Obstacles><Wall From='-1 -40' To='1 40'/></Obstacles>
            <Spawns><Spawn End='A' At='-30 0'/><Spawn End='B' At='30 0'/></Spawns>""");
    private static final Cast GUARD = Cast.of("guard_pistol");

    private final Scene scene = new Scene(60, Map.of(), assumptions -> new ArenaTerrain(PLAN, assumptions));

    @Test
    void goesRoundTheWallUntilItHasALineOfFire() {
        Body guard = scene.add(0, GUARD.steady());
        scene.addDummy();
        scene.begin().play(300);

        assertThat(scene.diary.deeds(guard)).containsSubsequence(LOST_LINE_OF_FIRE, ADVANCED, HELD);
        assertThat(Math.abs(guard.z())).isGreaterThan(40);
        assertThat(scene.diary.hitRate()).isGreaterThan(0.8);
    }

    @Test
    void seesNothingThroughItAndHearsOnlyWhatCarriesRoundIt() {
        Body guard = scene.starting(StartingAwareness.UNAWARE).add(0, GUARD);
        Body enemy = scene.addDummy();
        scene.begin();
        SoundPropagation.emit(StimulusType.GUNFIRE, 90, enemy);
        assertThat(scene.play(200).diary.deeds(guard)).isEmpty();

        SoundPropagation.emit(StimulusType.GUNFIRE, 130, enemy);
        scene.playUntil(guard, ENGAGED);

        assertThat(scene.diary.deeds(guard)).containsSubsequence(HEARD, PURSUED, SAW, ENGAGED);
    }
}
