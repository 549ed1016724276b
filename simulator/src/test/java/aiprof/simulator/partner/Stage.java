package aiprof.simulator.partner;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.address.Assignment;
import aiprof.model.arena.ArenaXml;
import aiprof.model.arena.FloorPlan;
import aiprof.model.testing.Workspaces;
import aiprof.simulator.assumed.Assumptions;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.Conditions;
import aiprof.simulator.core.Fight;
import aiprof.simulator.core.Mechanic;
import aiprof.simulator.core.Physique;
import aiprof.simulator.events.Deed;
import aiprof.simulator.gun.WeaponSpec;
import aiprof.simulator.partner.self.Peer;
import aiprof.simulator.partner.self.Self;
import aiprof.simulator.roster.Fighter;
import aiprof.simulator.roster.Roster;
import aiprof.simulator.scene.Diary;
import aiprof.simulator.senses.Start;
import aiprof.simulator.setup.Entrant;
import aiprof.simulator.setup.Setting;
import aiprof.simulator.terrain.Room;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A staged fight in a room of 1000 by 1000, in which everyone is put in a place of the test's choosing. */
final class Stage {
    private static final Roster GAME = new Roster(Workspaces.game());

    final Diary diary = new Diary();
    final Fight fight;
    private final Setting setting = Setting.usual(1);
    private final Start start;
    private final List<Runnable> placings = new ArrayList<>();

    Stage(Start start, String obstacles) {
        this.start = start;
        FloorPlan plan = ArenaXml.plan("<Size>1000 1000</Size><Obstacles>" + obstacles
                + "</Obstacles><Spawns><Spawn End='A' At='-490 -490'/><Spawn End='B' At='-490 490'/></Spawns>");
        Assumptions assumptions = Assumptions.overriding(Map.of("unaware-facing", 0.0));
        fight = new Fight(new Conditions(1, 0, setting.difficulty(), assumptions), new Room(plan, assumptions), diary);
        fight.add(new Mechanic() {
            @Override
            public void reset() {
                placings.forEach(Runnable::run);
            }

            @Override
            public void afterMoving() {}
        });
    }

    static Stage open() {
        return new Stage(Start.AWARE, "");
    }

    /** Side 0 faces north, along z, and side 1 south. */
    Body add(int side, String fighter, double x, double z, String... changes) {
        Fighter resolved = GAME.side(
                        fighter, Stream.of(changes).map(Assignment::parse).toList())
                .get(0);
        return placed(Entrant.of(resolved, setting).enter(fight, side, start), x, z);
    }

    /** One that does nothing. */
    Body dummy(int side, int health, double x, double z) {
        return placed(fight.add(side, Physique.plain(health, setting.assumptions())), x, z);
    }

    WeaponSpec weapon(String name) {
        return Objects.requireNonNull(
                Entrant.of(GAME.fighter(name), setting).mind().loadout().weapon());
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
    Stage playUntil(Body body, Deed deed) {
        int before = diary.frames(body, deed).size();
        for (int left = 3600; left > 0 && diary.frames(body, deed).size() == before; left--) {
            fight.step();
        }
        assertThat(diary.frames(body, deed))
                .as("%s among %s", deed, diary.deeds(body))
                .hasSizeGreaterThan(before);
        return this;
    }

    /** Whom a fighter did something to, in order. */
    List<Body> objects(Body body, Deed deed) {
        return diary.entries.stream()
                .filter(entry -> entry.fighter() == body.index() && entry.deed() == deed)
                .map(entry -> fight.body(entry.other()))
                .toList();
    }

    static Self self(Body body) {
        return ((Peer) body.mind()).self();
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
