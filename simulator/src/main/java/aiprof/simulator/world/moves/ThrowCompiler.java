package aiprof.simulator.world.moves;

import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.mechanics.moves.Stance;
import aiprof.model.mechanics.moves.StanceTransitions;
import aiprof.model.profile.animation.Animation;
import aiprof.model.profile.animation.ThrowSource;
import aiprof.model.profile.animation.ThrowVictimPlacement;
import aiprof.simulator.world.AnimationClip;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.assumption.UsedAssumptions;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** Makes a throw for each stance that its victim can be thrown from. */
final class ThrowCompiler {
    private static final double LARGEST = 1000;

    private ThrowCompiler() {}

    static Map<Stance, CompiledThrow> compile(
            MeleeMoveMetadata move, AnimationLibrary library, Assumptions assumptions) {
        Map<Stance, CompiledThrow> byVictim = new EnumMap<>(Stance.class);
        boolean found = library.findThrow(move, move.victimState()).isPresent();
        if (!found && library.isComplete()) {
            return byVictim;
        }
        CompiledThrow standIn = found ? null : standIn(move, assumptions.usedAssumptions());
        for (Stance victim : Stance.values()) {
            if (standIn == null) {
                Optional<AnimationLibrary.ThrowPair> pair =
                        library.findThrow(move, StanceTransitions.lookupState(victim));
                pair.ifPresent(halves -> byVictim.put(victim, animated(move, halves, assumptions.usedAssumptions())));
            } else if (victim != Stance.PRONE && !victim.isJumping()) {
                byVictim.put(victim, standIn);
            }
        }
        return byVictim;
    }

    private static CompiledThrow standIn(MeleeMoveMetadata move, UsedAssumptions usedAssumptions) {
        int frames = usedAssumptions.getWhole(Assumption.THROW_FRAMES);
        // A victim that is thrown from the front keeps facing the thrower, and so flies backwards.
        int away = move.throwsFromBehind() ? 1 : -1;
        AnimationClip victim = standInVictim(away, usedAssumptions)
                .hurting(
                        Math.min(usedAssumptions.getWhole(Assumption.THROW_DAMAGE_FRAME), Math.max(0, frames - 1)),
                        usedAssumptions.getWhole(Assumption.THROW_DAMAGE))
                .build();
        return new CompiledThrow(
                standInThrower(usedAssumptions).build(),
                victim,
                standInRange(move, usedAssumptions),
                new CompiledThrow.Offset(0, 2 * usedAssumptions.get(Assumption.BODY_RADIUS)),
                new CompiledThrow.Offset(0, away),
                usedAssumptions.get(Assumption.THROW_TRAVEL),
                move.disarms()
                        ? Math.min(usedAssumptions.getWhole(Assumption.DISARM_FRAME), Math.max(0, frames - 1))
                        : CompiledThrow.NO_DISARM,
                null);
    }

    private static CompiledThrow animated(
            MeleeMoveMetadata move, AnimationLibrary.ThrowPair pair, UsedAssumptions usedAssumptions) {
        Animation thrower = pair.thrower();
        Animation victim = pair.victim();
        ThrowSource source = thrower.throwSource();
        ThrowVictimPlacement placing = source.targetAdjustment();
        double radians = SimMath.within(placing.angle().or(0), LARGEST);
        AnimationClip thrown = (AnimationClipCompiler.hasFrames(victim)
                        ? AnimationClipCompiler.of(victim, Stance.PRONE, usedAssumptions)
                        : AnimationClipCompiler.withEffects(standInVictim(1, usedAssumptions), victim))
                .build();
        return new CompiledThrow(
                (AnimationClipCompiler.hasFrames(thrower)
                                ? AnimationClipCompiler.of(thrower, Stance.STAND, usedAssumptions)
                                : AnimationClipCompiler.withEffects(standInThrower(usedAssumptions), thrower))
                        .build(),
                thrown,
                source.distance().isKnown()
                        ? SimMath.clamp(source.distance().get(), 0, LARGEST)
                        : standInRange(move, usedAssumptions),
                new CompiledThrow.Offset(
                        SimMath.within(placing.position().at(0), LARGEST),
                        SimMath.within(placing.position().at(2), LARGEST)),
                new CompiledThrow.Offset(StrictMath.sin(radians), StrictMath.cos(radians)),
                thrown.forwardAfter(thrown.frames()),
                thrower.actionFrame().or(CompiledThrow.NO_DISARM),
                AttackCompiler.ofThrownBody(move, victim, thrown, usedAssumptions));
    }

    private static double standInRange(MeleeMoveMetadata move, UsedAssumptions usedAssumptions) {
        return usedAssumptions.get(
                move.before() == Stance.STAND ? Assumption.THROW_RANGE : Assumption.RUNNING_THROW_RANGE);
    }

    private static AnimationClip.Builder standInThrower(UsedAssumptions usedAssumptions) {
        return AnimationClip.lasting(
                usedAssumptions.getWhole(Assumption.THROW_FRAMES),
                usedAssumptions.get(Assumption.BODY_HEIGHT),
                Stance.STAND,
                usedAssumptions);
    }

    private static AnimationClip.Builder standInVictim(int forwards, UsedAssumptions usedAssumptions) {
        return AnimationClip.lasting(
                        usedAssumptions.getWhole(Assumption.THROW_FRAMES),
                        usedAssumptions.get(Assumption.ROLL_HEIGHT),
                        Stance.PRONE,
                        usedAssumptions)
                .travelling(0, forwards * usedAssumptions.get(Assumption.THROW_TRAVEL));
    }
}
