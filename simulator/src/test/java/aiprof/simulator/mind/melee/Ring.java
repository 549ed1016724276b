package aiprof.simulator.mind.melee;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.profile.animation.AnimationSet;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.testing.MeleeXml;
import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.ReferenceScope;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodySpec;
import aiprof.simulator.world.Difficulty;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.FightConditions;
import aiprof.simulator.world.JumpArc;
import aiprof.simulator.world.Mind;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.moves.ClassMoveSet;
import aiprof.simulator.world.moves.MeleeController;
import aiprof.simulator.world.moves.MeleeMovePlayer;
import aiprof.simulator.world.moves.MeleeSimulation;
import aiprof.simulator.world.terrain.OpenFloorTerrain;
import aiprof.simulator.world.terrain.Terrain;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A fight for tests of melee. Side A stands at the origin facing +z, and side B faces it. */
final class Ring {
    static final JumpArc JUMP = JumpArc.of(1.1, 0.06, 0.03, 20);

    final Journal journal = new Journal();
    final Assumptions assumptions;
    final Fight fight;
    final MeleeSimulation meleeSimulation;

    /** The distance to a danger zone, in whichever direction one looks. */
    double danger = Double.POSITIVE_INFINITY;

    Ring() {
        this(Map.of());
    }

    Ring(Map<String, Double> overrides) {
        assumptions = Assumptions.overriding(overrides);
        Terrain floor = new OpenFloorTerrain(assumptions);
        Terrain terrain = (Terrain) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Terrain.class},
                (proxy, method, arguments) ->
                        method.getName().equals("dangerDistance") ? danger : method.invoke(floor, arguments));
        fight = new Fight(new FightConditions(1, 60, Difficulty.NORMAL, assumptions), terrain, journal);
        meleeSimulation = MeleeSimulation.of(fight);
    }

    /** A set of these animations, given as a name and then its XML, whose parent was not supplied. */
    static AnimationLibrary library(String... namesAndTexts) {
        List<String> files = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (int index = 0; index < namesAndTexts.length; index += 2) {
            names.add(namesAndTexts[index]);
            files.addAll(List.of("TRAM" + namesAndTexts[index] + ".xml", namesAndTexts[index + 1]));
        }
        files.addAll(List.of("TRACset.xml", MeleeXml.set("TRACelsewhere", names.toArray(String[]::new))));
        ReferenceScope scope = Workspaces.of(files.toArray(String[]::new)).scope();
        return AnimationLibrary.of(
                scope.named(AnimationSet.class, "set").found().orElseThrow(), scope);
    }

    /** A mind that fights its nearest enemy hand to hand. */
    static Mind fighting(Body body) {
        MeleeController melee = MeleeSimulation.of(body.fight()).movesOf(body).controller();
        return () -> {
            IntStream.range(0, body.fight().size())
                    .mapToObj(body.fight()::seated)
                    .filter(other -> other.side() != body.side() && other.isAlive())
                    .min(Comparator.comparingDouble(body::distanceTo))
                    .ifPresent(melee::fight);
        };
    }

    /** Adds a fighter with stand-in moves and these attacks, which fights. */
    Body attacker(String... techniques) {
        Body body = add(0, AnimationLibrary.UNKNOWN, MeleeXml.profile("", String.join("", techniques), "", ""), false);
        body.setMind(fighting(body));
        return body;
    }

    /** Adds an enemy that does nothing, not even block. */
    Body dummy() {
        return add(1, AnimationLibrary.UNKNOWN, null, false);
    }

    Body add(int side, AnimationLibrary library, @Nullable String profile, boolean cantTouchThis) {
        ClassMoveSet moveSet = new ClassMoveSet(library, JUMP, assumptions);
        Body body = fight.add(
                side, new BodySpec(new BodySpec.Traits(1000, 0, 1, 60, 60, cantTouchThis), JUMP, moveSet.movements()));
        MeleeMovePlayer moves = meleeSimulation.enter(body, moveSet);
        if (profile != null) {
            MeleeAi.control(moves, style(profile, moveSet));
        }
        return body;
    }

    CompiledMeleeProfile style(String profile, ClassMoveSet moveSet) {
        return new CompiledMeleeProfile(
                Workspaces.of("m.xml", profile).profiles(MeleeProfile.class).get(0), moveSet, assumptions);
    }

    /** Begins a duel with the first two fighters this far apart. */
    Ring begin(double distance) {
        fight.begin(0);
        fight.body(0).placeAt(0, 0);
        fight.body(1).placeAt(0, distance);
        return this;
    }

    Ring play(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            fight.step();
        }
        return this;
    }

    /** Plays until the journal has a line, which it must within ten seconds. */
    Ring playUntil(String line) {
        for (int frame = 0; frame < 600 && !journal.lines.contains(line); frame++) {
            fight.step();
        }
        assertThat(journal.lines).contains(line);
        return this;
    }

    MeleeAi aiOf(Body body) {
        return (MeleeAi) meleeSimulation.movesOf(body).controller();
    }

    /** Weighs the first fighter's attacks against the second. */
    TechniqueWeights weigh(int warning) {
        MeleeAi ai = aiOf(fight.body(0));
        ai.situation.observe(meleeSimulation.movesOf(fight.body(1)));
        ai.attacks.weighAll(warning);
        return ai.table;
    }
}
