package aiprof.simulator.setup;

import aiprof.model.field.IntValue;
import aiprof.model.profile.character.AirConstants;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.game.SpawnFlag;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.workspace.ReferenceScope;
import aiprof.simulator.mind.melee.CompiledMeleeProfile;
import aiprof.simulator.mind.melee.MeleeAi;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodySpec;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.JumpArc;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.moves.ClassMoveSet;
import aiprof.simulator.world.moves.MeleeMovePlayer;
import aiprof.simulator.world.moves.MeleeSimulation;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A fighter's compiled body and melee data, independent of its mind. Threads may share one.
 *
 * @param style null if it has no melee profile
 */
public record CompiledBody(
        BodySpec physique, ClassMoveSet moveSet, @Nullable CompiledMeleeProfile style) {
    private static final int FULL_SHIELD = 100;

    /** This gives 4.5 degrees a frame. */
    private static final double PLAYER_ROTATION_SPEED = 1.25;

    private static final int MOST_HEALTH = 1_000_000_000;

    /**
     * Compiles a fighter whose values are all known.
     *
     * @param healthFactor the difficulty's factor for this kind of fighter
     */
    public static CompiledBody of(Fighter fighter, float healthFactor, CompiledMeleeCache moves) {
        CharacterClass own = fighter.characterClass();
        CharacterSpawn spawn = fighter.spawn();
        Assumptions assumptions = moves.assumptions();
        ClassMoveSet set = moveSet(own, fighter, moves);
        long health =
                Math.max(1, (long) own.health().get() + spawn.additionalHealth().or(0));
        IntValue cloak = spawn.inventory().invisibility().use();
        int maxHealth = (int) SimMath.clamp(Math.round((float) health * healthFactor), 1, MOST_HEALTH);
        BodySpec.Traits traits = new BodySpec.Traits(
                maxHealth,
                (int) SimMath.clamp(fighter.scripted().health().orElse(maxHealth), 1, MOST_HEALTH),
                shield(spawn.inventory().shield().use().or(0)),
                own.ai().rotationSpeed().get(),
                frames(own.ai().dazedMinFrames()),
                frames(own.ai().dazedMaxFrames()),
                own.cantTouchThis().isSet(),
                spawn.flags().has(SpawnFlag.Unkillable),
                cloak.is(1) ? assumptions.useWhole(Assumption.CLOAK_FRAMES) : cloak.or(0));
        CompiledMeleeProfile compiledMeleeProfile = fighter.melee()
                .map(profile -> moves.meleeProfile(
                        profile,
                        planner(profile, own, fighter.classScope())
                                .map(other -> moveSet(other, fighter, moves))
                                .orElse(set)))
                .orElse(null);
        return new CompiledBody(new BodySpec(traits, set.jump(), set.movements()), set, compiledMeleeProfile);
    }

    /** The same body under the player's rules: it is never dazed, and turns at a fixed rate whatever its class says. */
    CompiledBody forThePlayer() {
        BodySpec.Traits own = physique.traits();
        var traits = new BodySpec.Traits(
                own.health(),
                own.startHealth(),
                own.shield(),
                PLAYER_ROTATION_SPEED,
                0,
                0,
                own.cantTouchThis(),
                own.unkillable(),
                own.invisibleFrames());
        return new CompiledBody(new BodySpec(traits, physique.jump(), physique.movements()), moveSet, null);
    }

    /** Adds the fighter to a side of a fight, with its moves but without a mind. */
    public Body enter(Fight fight, int side) {
        Body body = fight.add(side, physique);
        MeleeMovePlayer moves = MeleeSimulation.of(fight).enter(body, moveSet);
        if (style != null) {
            MeleeAi.control(moves, style);
        }
        return body;
    }

    /** The class whose animations the melee profile plans with, if it is another class and was supplied. */
    private static Optional<CharacterClass> planner(MeleeProfile profile, CharacterClass own, ReferenceScope scope) {
        return profile.characterClass()
                .given()
                .filter(name -> !name.equals(own.displayName()))
                .flatMap(name -> scope.named(CharacterClass.class, name).found());
    }

    /** A jump constant that is not known takes the value of the player's class. */
    private static ClassMoveSet moveSet(CharacterClass owner, Fighter fighter, CompiledMeleeCache moves) {
        AirConstants air = owner.air();
        JumpArc jump = JumpArc.of(
                air.jumpStartVelocity().or(1.1f),
                air.jumpGravity().or(0.06f),
                air.jetpackAcceleration().or(0.03f),
                air.jetpackTimer().or(20));
        return moves.moveSet(fighter.animationsOf(owner), jump);
    }

    /** The game takes a shield of exactly 1 to mean a full one. */
    private static int shield(int written) {
        return written == 1 ? FULL_SHIELD : Math.max(0, written);
    }

    /** The game's timers are unsigned, so a negative one is endless. */
    private static int frames(IntValue timer) {
        return timer.isBelow(0) ? Integer.MAX_VALUE : timer.get();
    }
}
