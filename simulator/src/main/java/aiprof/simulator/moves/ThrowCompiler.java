package aiprof.simulator.moves;

import aiprof.model.moves.AnimationLibrary;
import aiprof.model.moves.MoveSpec;
import aiprof.model.moves.Stance;
import aiprof.model.moves.Stances;
import aiprof.model.profile.animation.Animation;
import aiprof.model.profile.animation.TargetAdjustment;
import aiprof.model.profile.animation.ThrowSource;
import aiprof.simulator.assumed.Assumption;
import aiprof.simulator.assumed.Assumptions;
import aiprof.simulator.assumed.Premises;
import aiprof.simulator.core.Clip;
import aiprof.simulator.core.Numbers;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** Makes a throw for each stance that its victim can be thrown from. */
final class ThrowCompiler {
    private static final double LARGEST = 1000;

    private ThrowCompiler() {}

    static Map<Stance, Throw> compile(MoveSpec move, AnimationLibrary library, Assumptions assumptions) {
        Map<Stance, Throw> byVictim = new EnumMap<>(Stance.class);
        boolean found = library.findThrow(move, move.victimState()).isPresent();
        if (!found && library.isComplete()) {
            return byVictim;
        }
        Throw standIn = found ? null : standIn(move, assumptions.premises());
        for (Stance victim : Stance.values()) {
            if (standIn == null) {
                Optional<AnimationLibrary.ThrowPair> pair = library.findThrow(move, Stances.lookupState(victim));
                pair.ifPresent(halves -> byVictim.put(victim, animated(move, halves, assumptions.premises())));
            } else if (victim != Stance.PRONE && !victim.isJumping()) {
                byVictim.put(victim, standIn);
            }
        }
        return byVictim;
    }

    private static Throw standIn(MoveSpec move, Premises premises) {
        int frames = premises.getWhole(Assumption.THROW_FRAMES);
        // A victim that is thrown from the front keeps facing the thrower, and so flies backwards.
        int away = move.throwsFromBehind() ? 1 : -1;
        Clip victim = standInVictim(away, premises)
                .hurting(
                        Math.min(premises.getWhole(Assumption.THROW_DAMAGE_FRAME), Math.max(0, frames - 1)),
                        premises.getWhole(Assumption.THROW_DAMAGE))
                .build();
        return new Throw(
                standInThrower(premises).build(),
                victim,
                standInRange(move, premises),
                new Throw.Offset(0, 2 * premises.get(Assumption.BODY_RADIUS)),
                new Throw.Offset(0, away),
                premises.get(Assumption.THROW_TRAVEL));
    }

    private static Throw animated(MoveSpec move, AnimationLibrary.ThrowPair pair, Premises premises) {
        Animation thrower = pair.thrower();
        Animation victim = pair.victim();
        ThrowSource source = thrower.throwSource();
        TargetAdjustment placing = source.targetAdjustment();
        double radians = Numbers.within(placing.angle().or(0), LARGEST);
        Clip thrown = (Clips.hasFrames(victim)
                        ? Clips.of(victim, Stance.PRONE, premises)
                        : Clips.withEffects(standInVictim(1, premises), victim))
                .build();
        return new Throw(
                (Clips.hasFrames(thrower)
                                ? Clips.of(thrower, Stance.STAND, premises)
                                : Clips.withEffects(standInThrower(premises), thrower))
                        .build(),
                thrown,
                source.distance().isKnown()
                        ? Numbers.clamp(source.distance().get(), 0, LARGEST)
                        : standInRange(move, premises),
                new Throw.Offset(
                        Numbers.within(placing.position().at(0), LARGEST),
                        Numbers.within(placing.position().at(2), LARGEST)),
                new Throw.Offset(StrictMath.sin(radians), StrictMath.cos(radians)),
                thrown.forwardAfter(thrown.frames()));
    }

    private static double standInRange(MoveSpec move, Premises premises) {
        return premises.get(move.before() == Stance.STAND ? Assumption.THROW_RANGE : Assumption.RUNNING_THROW_RANGE);
    }

    private static Clip.Builder standInThrower(Premises premises) {
        return Clip.lasting(
                premises.getWhole(Assumption.THROW_FRAMES),
                premises.get(Assumption.BODY_HEIGHT),
                Stance.STAND,
                premises);
    }

    private static Clip.Builder standInVictim(int forwards, Premises premises) {
        return Clip.lasting(
                        premises.getWhole(Assumption.THROW_FRAMES),
                        premises.get(Assumption.ROLL_HEIGHT),
                        Stance.PRONE,
                        premises)
                .travelling(0, forwards * premises.get(Assumption.THROW_TRAVEL));
    }
}
