package aiprof.simulator.mind.partner;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.mechanics.arena.ArenaXml;
import aiprof.model.mechanics.arena.FloorPlan;
import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.names.FieldAssignment;
import aiprof.simulator.scene.Diary;
import aiprof.simulator.setup.CompiledFighter;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterResolver;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodySpec;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FightConditions;
import aiprof.simulator.world.FrameMechanic;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.gun.WeaponSpec;
import aiprof.simulator.world.senses.StartingAwareness;
import aiprof.simulator.world.terrain.ArenaTerrain;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A staged fight in a room of 1000 by 1000, in which everyone is put in a place of the test's choosing. */
final class Stage {
    private static final FighterResolver GAME = new FighterResolver(Workspaces.game());

    final Diary diary = new Diary();
    final Fight fight;
    private final FightSettings setting = FightSettings.usual(1);
    private final StartingAwareness start;
    private final List<Runnable> placings = new ArrayList<>();

    Stage(StartingAwareness start, String obstacles) {
        this.start = start;
        FloorPlan plan = ArenaXml.plan("<Size>1000 1000</Size><Obstacles>" + obstacles
                + "</Obstacles><Spawns><Spawn End='A' At='-490 -490'/><Spawn End='B' At='-490 490'/></Spawns>");
        Assumptions assumptions = Assumptions.overriding(Map.of("unaware-facing", 0.0));
        fight = new Fight(
                new FightConditions(1, 0, setting.difficulty(), assumptions),
                new ArenaTerrain(plan, assumptions),
                diary);
        fight.add(new FrameMechanic() {
            @Override
            public void reset() {
                placings.forEach(Runnable::run);
            }
        });
    }

    static Stage open() {
        return new Stage(StartingAwareness.AWARE, "");
    }

    /** Side 0 faces north, along z, and side 1 south. */
    Body add(int side, String fighter, double x, double z, String... changes) {
        Fighter resolved = GAME.side(
                        fighter, Stream.of(changes).map(FieldAssignment::parse).toList())
                .get(0);
        return placed(CompiledFighter.of(resolved, setting).enter(fight, side, start), x, z);
    }

    /** One that does nothing. */
    Body dummy(int side, int health, double x, double z) {
        return placed(fight.add(side, BodySpec.plain(health, setting.assumptions())), x, z);
    }

    WeaponSpec weapon(String name) {
        return Objects.requireNonNull(
                CompiledFighter.of(GAME.fighter(name), setting).mind().loadout().weapon());
    }

    Stage begin() {
        fight.begin(0);
        return this;
    }

    /** Plays on even after one side has fallen. */
    Stage play(int frames) {
        IntStream.range(0, frames).forEach(frame -> fight.step());
        return this;
    }

    /** Plays until a fighter does something, which it must within a minute. */
    Stage playUntil(Body body, AiEventType event) {
        int before = diary.frames(body, event).size();
        for (int left = 3600; left > 0 && diary.frames(body, event).size() == before; left--) {
            fight.step();
        }
        assertThat(diary.frames(body, event))
                .as("%s among %s", event, diary.deeds(body))
                .hasSizeGreaterThan(before);
        return this;
    }

    /** Whom a fighter did something to, in order. */
    List<Body> objects(Body body, AiEventType event) {
        return diary.entries.stream()
                .filter(entry -> entry.fighter() == body.index() && entry.deed() == event)
                .map(entry -> fight.body(entry.other()))
                .toList();
    }

    static PartnerMind self(Body body) {
        return (PartnerMind) body.mind();
    }

    static String action(Body body) {
        return ((PartnerMind) body.mind()).action().orElse("");
    }

    private Body placed(Body body, double x, double z) {
        placings.add(() -> {
            body.placeAt(x, z);
            body.face(0, body.side() == 0 ? 1 : -1);
        });
        return body;
    }
}
