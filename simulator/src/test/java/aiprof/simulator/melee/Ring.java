package aiprof.simulator.melee;

import aiprof.model.moves.AnimationLibrary;
import aiprof.model.profile.animation.AnimationSet;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.testing.MeleeXml;
import aiprof.model.testing.Workspaces;
import aiprof.model.workspace.Scope;
import aiprof.simulator.assumed.Assumptions;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.Conditions;
import aiprof.simulator.core.Difficulty;
import aiprof.simulator.core.Fight;
import aiprof.simulator.core.Jump;
import aiprof.simulator.core.Mind;
import aiprof.simulator.core.Physique;
import aiprof.simulator.moves.Repertoire;
import aiprof.simulator.terrain.OpenFloor;
import aiprof.simulator.terrain.Terrain;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A fight for tests of melee. Side A stands at the origin facing +z, and side B faces it. */
final class Ring {
    static final Jump JUMP = Jump.of(1.1, 0.06, 0.03, 20);

    final Journal journal = new Journal();
    final Assumptions assumptions;
    final Fight fight;
    final Brawl brawl;

    /** The distance to a danger zone, in whichever direction one looks. */
    double danger = Double.POSITIVE_INFINITY;

    Ring() {
        this(Map.of());
    }

    Ring(Map<String, Double> overrides) {
        assumptions = Assumptions.overriding(overrides);
        Terrain floor = new OpenFloor(assumptions);
        Terrain terrain = (Terrain) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Terrain.class},
                (proxy, method, arguments) ->
                        method.getName().equals("dangerDistance") ? danger : method.invoke(floor, arguments));
        fight = new Fight(new Conditions(1, 60, Difficulty.NORMAL, assumptions), terrain, journal);
        brawl = Brawl.of(fight);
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
        Scope scope = Workspaces.of(files.toArray(String[]::new)).scope();
        return AnimationLibrary.of(
                scope.named(AnimationSet.class, "set").found().orElseThrow(), scope);
    }

    /** A mind that fights its nearest enemy hand to hand. */
    static Mind fighting(Body body) {
        Melee melee = Brawl.of(body.fight()).meleeOf(body);
        return () -> {
            Body enemy = body.fight().nearestEnemy(body);
            if (enemy != null) {
                melee.fight(enemy);
            }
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
        Repertoire repertoire = new Repertoire(library, JUMP, assumptions);
        Body body = fight.add(
                side,
                new Physique(new Physique.Traits(1000, 0, 1, 60, 60, cantTouchThis), JUMP, repertoire.movements()));
        brawl.enter(body, repertoire, profile == null ? null : style(profile, repertoire));
        return body;
    }

    Style style(String profile, Repertoire repertoire) {
        return new Style(
                Workspaces.of("m.xml", profile).profiles(MeleeProfile.class).get(0), repertoire, assumptions);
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

    Tactics tactics(Body body) {
        return Objects.requireNonNull(brawl.meleeOf(body).tactics);
    }

    /** Weighs the first fighter's attacks against the second. */
    Weights weigh(int warning) {
        Tactics tactics = tactics(fight.body(0));
        tactics.situation.observe(brawl.fistsOf(fight.body(1)));
        tactics.attacks.weighAll(tactics.table, warning);
        return tactics.table;
    }
}
