package aiprof.simulator.scene;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.mechanics.arena.FloorPlan;
import aiprof.simulator.mind.oni.OniMind;
import aiprof.simulator.world.AiEventType;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodySpec;
import aiprof.simulator.world.DamageSource;
import aiprof.simulator.world.Difficulty;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FightConditions;
import aiprof.simulator.world.FrameMechanic;
import aiprof.simulator.world.Hit;
import aiprof.simulator.world.Mind;
import aiprof.simulator.world.arena.ArenaFeatures;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.moves.MeleeController;
import aiprof.simulator.world.senses.StartingAwareness;
import aiprof.simulator.world.terrain.OpenFloorTerrain;
import aiprof.simulator.world.terrain.Terrain;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A staged fight on an open floor, with side A to the south. Melee is a stand-in that runs up and punches, so that
 * these scenes show when an AI fights hand to hand and do not depend on how.
 */
public final class Scene {
    public final Diary diary = new Diary();
    public final Assumptions assumptions;
    public final Fight fight;
    private StartingAwareness start = StartingAwareness.AWARE;

    public Scene(double distance) {
        this(distance, Map.of());
    }

    public Scene(double distance, Map<String, Double> overrides) {
        this(distance, overrides, OpenFloorTerrain::new);
    }

    public Scene(double distance, Map<String, Double> overrides, Function<Assumptions, Terrain> terrain) {
        var exact = new HashMap<>(overrides);
        exact.put("distance-spread", 0.0);
        assumptions = Assumptions.overriding(exact);
        fight = new Fight(
                new FightConditions(1, distance, Difficulty.NORMAL, assumptions), terrain.apply(assumptions), diary);
    }

    public Scene starting(StartingAwareness awareness) {
        start = awareness;
        return this;
    }

    public Body add(int side, Cast cast) {
        Body body = fight.add(side, cast.physique(assumptions));
        body.setMind(new OniMind(body, cast.spec(Difficulty.NORMAL, assumptions), start, new Puncher(body)));
        return body;
    }

    /** An enemy of side A that does nothing and cannot die. */
    public Body addDummy() {
        Body dummy = addVictim(100);
        dummy.healthAndShields().makeImmortal();
        return dummy;
    }

    /** A dummy that the game's AI takes for the player. */
    public Body addPlayer() {
        Body player = addDummy();
        player.setMind(new Mind() {
            @Override
            public void think() {}

            @Override
            public boolean isPlayer() {
                return true;
            }
        });
        return player;
    }

    public Body addVictim(int health) {
        return fight.add(1, BodySpec.plain(health, assumptions));
    }

    /** Sets things up at the start, as an arena does, and starts the duel. */
    public Scene begin(Runnable furnish) {
        fight.add(new FrameMechanic() {
            @Override
            public void reset() {
                furnish.run();
            }
        });
        return begin();
    }

    public Scene beginWith(FloorPlan.Console console) {
        ArenaFeatures.of(fight).furnish(List.of(console), List.of(), List.of());
        return begin();
    }

    public Scene begin() {
        fight.begin(0);
        return this;
    }

    /** Plays so many frames, or to the end of the duel. */
    public Scene play(int frames) {
        int left = frames;
        while (left > 0 && fight.step() == null) {
            left--;
        }
        return this;
    }

    /** Plays until a fighter has done something, which it must within a minute. */
    public Scene playUntil(Body body, AiEventType event) {
        int before = diary.frames(body, event).size();
        for (int left = 3600; left > 0 && diary.frames(body, event).size() == before; left--) {
            fight.step();
        }
        assertThat(diary.frames(body, event))
                .as("%s among %s", event, diary.deeds(body))
                .hasSize(before + 1);
        return this;
    }

    /** Deals a hit that interrupts nothing. */
    public static void hurt(Body victim, Body attacker, DamageSource source, int damage) {
        victim.take(new Hit().by(attacker, source, damage));
    }

    /** Puts a body so far north of another. */
    public static void placeNorthOf(Body anchor, Body moved, double distance) {
        moved.placeAt(anchor.x(), anchor.z() + distance);
    }

    private record Puncher(Body body) implements MeleeController {
        @Override
        public boolean hasProfile() {
            return true;
        }

        @Override
        public boolean fight(Body target) {
            body.locomotion().turnTowards(target.x() - body.x(), target.z() - body.z());
            if (body.distanceTo(target) > 10) {
                body.locomotion().run(target.x() - body.x(), target.z() - body.z());
            } else if (body.isFree() && body.fight().frame() % 30 == 0) {
                hurt(target, body, DamageSource.BLOW, 5);
            }
            return true;
        }
    }
}
