package aiprof.simulator.setup;

import aiprof.model.moves.AnimationLibrary;
import aiprof.model.profile.character.AirConstants;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.spawn.Spawn;
import aiprof.model.value.IntValue;
import aiprof.model.workspace.Scope;
import aiprof.simulator.assumed.Assumptions;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.Fight;
import aiprof.simulator.core.Jump;
import aiprof.simulator.core.Numbers;
import aiprof.simulator.core.Physique;
import aiprof.simulator.melee.Brawl;
import aiprof.simulator.melee.Style;
import aiprof.simulator.moves.Repertoire;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A fighter's compiled body and melee data, independent of its mind. Threads may share one.
 *
 * @param style null if it has no melee profile
 */
public record Combatant(
        Physique physique, Repertoire repertoire, @Nullable Style style) {
    private static final int MOST_HEALTH = 1_000_000_000;

    /**
     * Compiles a class whose values are all known.
     *
     * @param scope where its animations and the melee profile's class are found
     * @param healthFactor the difficulty's factor for this kind of fighter
     */
    public static Combatant of(
            CharacterClass own,
            Spawn spawn,
            Optional<MeleeProfile> melee,
            Scope scope,
            float healthFactor,
            Assumptions assumptions) {
        Repertoire repertoire = repertoire(own, scope, assumptions);
        long health =
                Math.max(1, (long) own.health().get() + spawn.additionalHealth().or(0));
        Physique.Traits traits = new Physique.Traits(
                (int) Numbers.clamp((float) health * healthFactor, 1, MOST_HEALTH),
                Math.max(0, spawn.inventory().shield().use().or(0)),
                own.ai().rotationSpeed().get(),
                frames(own.ai().dazedMinFrames()),
                frames(own.ai().dazedMaxFrames()),
                own.cantTouchThis().isSet());
        Style style = melee.map(profile -> new Style(
                        profile,
                        planner(profile, own, scope)
                                .map(other -> repertoire(other, scope, assumptions))
                                .orElse(repertoire),
                        assumptions))
                .orElse(null);
        return new Combatant(new Physique(traits, repertoire.jump(), repertoire.movements()), repertoire, style);
    }

    /** Adds the fighter to a side of a fight, with its moves but without a mind. */
    public Body enter(Fight fight, int side) {
        Body body = fight.add(side, physique);
        Brawl.of(fight).enter(body, repertoire, style);
        return body;
    }

    /** The class whose animations the melee profile plans with, if it is another class and was supplied. */
    private static Optional<CharacterClass> planner(MeleeProfile profile, CharacterClass own, Scope scope) {
        return profile.characterClass()
                .given()
                .filter(name -> !name.equals(own.displayName()))
                .flatMap(name -> scope.named(CharacterClass.class, name).found());
    }

    /** A jump constant that is not known takes the value of the player's class. */
    private static Repertoire repertoire(CharacterClass owner, Scope scope, Assumptions assumptions) {
        AirConstants air = owner.air();
        Jump jump = Jump.of(
                air.jumpStartVelocity().or(1.1f),
                air.jumpGravity().or(0.06f),
                air.jetpackAcceleration().or(0.03f),
                air.jetpackTimer().or(20));
        return new Repertoire(AnimationLibrary.of(owner, scope), jump, assumptions);
    }

    /** The game's timers are unsigned, so a negative one is endless. */
    private static int frames(IntValue timer) {
        return timer.isBelow(0) ? Integer.MAX_VALUE : timer.get();
    }
}
