package aiprof.simulator.world.moves;

import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.mechanics.moves.BodySide;
import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.mechanics.moves.Stance;
import aiprof.model.mechanics.moves.StanceTransitions;
import aiprof.model.profile.animation.Animation;
import aiprof.model.profile.game.AnimationState;
import aiprof.model.profile.game.AnimationType;
import aiprof.model.profile.game.PositionType;
import aiprof.simulator.world.AnimationClip;
import aiprof.simulator.world.BodySpec.Movements;
import aiprof.simulator.world.RunningGait;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.assumption.UsedAssumptions;
import aiprof.simulator.world.terrain.Vec2;
import java.util.Arrays;
import java.util.Optional;

/** Measures how a body runs, crouches and reacts, from the animations that it has. */
final class MovementCompiler {
    private final AnimationLibrary library;
    private final Assumptions assumptions;

    /** The length and travel of a start or a stop. */
    private record Change(int frames, double travel) {}

    MovementCompiler(AnimationLibrary library, Assumptions assumptions) {
        this.library = library;
        this.assumptions = assumptions;
    }

    Movements compile() {
        Movements assumed = Movements.assumed(assumptions);
        AnimationClip landing = clip(AnimationType.Land, AnimationState.Falling, assumed.landing());
        int landingFrames = library.find(AnimationType.Land, AnimationState.Falling)
                .map(animation -> AnimationClipCompiler.atomicFrames(animation, landing))
                .orElse(landing.frames());
        return new Movements(
                Arrays.stream(BodySide.values()).map(this::gait).toList(),
                clip(AnimationType.Stand, AnimationState.Standing, assumed.stand()),
                clip(AnimationType.Crouch, AnimationState.Crouch, assumed.crouch()),
                clip(AnimationType.Stand, AnimationState.FallenBack, assumed.lie()),
                clip(AnimationType.Crouch, AnimationState.Standing, assumed.crouchStep()),
                clip(AnimationType.HitBody, AnimationState.Standing, assumed.flinch()),
                clip(AnimationType.HitFallen, AnimationState.FallenBack, assumed.lyingFlinch()),
                clip(AnimationType.Stagger, AnimationState.Standing, assumed.stagger()),
                clip(AnimationType.KnockdownBody, AnimationState.Standing, assumed.knockdown()),
                clip(AnimationType.Run, AnimationState.FallenBack, assumed.getUp()),
                landing,
                landingFrames);
    }

    /** An animation that ends in a different stance from the expected one is not used. */
    private AnimationClip clip(AnimationType type, AnimationState from, AnimationClip assumed) {
        return AnimationClipCompiler.find(library, type, from, assumed.endStance(), assumptions)
                .filter(clip -> clip.endStance() == assumed.endStance())
                .orElse(assumed);
    }

    private RunningGait gait(BodySide side) {
        UsedAssumptions usedAssumptions = assumptions.usedAssumptions();
        Optional<Animation> loop =
                library.find(MeleeMoveMetadata.of(runIn(side))).filter(AnimationClipCompiler::hasFrames);
        double speed = loop.isPresent()
                ? travel(loop.get()) / loop.get().frameCount()
                : RunningGait.assumedSpeed(side, usedAssumptions);
        Change start = change(Stance.STAND, Stance.running(side), usedAssumptions);
        Change stop = change(Stance.running(side), Stance.STAND, usedAssumptions);
        return new RunningGait(speed, start.frames(), start.travel(), stop.frames(), stop.travel(), usedAssumptions);
    }

    /** Only its speed differs from the forward run's. */
    RunningGait sprint(RunningGait run) {
        UsedAssumptions usedAssumptions = assumptions.usedAssumptions();
        double speed = library.sprint()
                .filter(AnimationClipCompiler::hasFrames)
                .map(loop -> travel(loop) / loop.frameCount())
                .orElseGet(() -> usedAssumptions.get(Assumption.SPRINT_SPEED) / SimMath.FRAMES_PER_SECOND);
        return new RunningGait(
                speed, run.startFrames(), run.startTravel(), run.stopFrames(), run.stopTravel(), usedAssumptions);
    }

    private static PositionType runIn(BodySide side) {
        return switch (side) {
            case FRONT -> PositionType.RunForward;
            case BACK -> PositionType.RunBack;
            case LEFT -> PositionType.RunLeft;
            case RIGHT -> PositionType.RunRight;
        };
    }

    /** A stance change that is only a shortcut into the next stance's loop takes no time. */
    private Change change(Stance from, Stance to, UsedAssumptions usedAssumptions) {
        AnimationState state = StanceTransitions.lookupState(from);
        boolean shortcut = false;
        for (AnimationType type : StanceTransitions.leading(from, to)) {
            Animation animation = library.find(type, state)
                    .filter(AnimationClipCompiler::hasFrames)
                    .orElse(null);
            if (animation != null && animation.lookup().fromState().is(state)) {
                return new Change(animation.frameCount(), travel(animation));
            }
            shortcut |= animation != null;
        }
        return shortcut
                ? new Change(0, 0)
                : new Change(
                        usedAssumptions.getWhole(Assumption.RUN_START_FRAMES),
                        usedAssumptions.get(Assumption.RUN_START_TRAVEL));
    }

    private double travel(Animation animation) {
        AnimationClip clip = AnimationClipCompiler.of(animation, Stance.STAND, assumptions.usedAssumptions())
                .build();
        return Vec2.length(clip.leftAfter(clip.frames()), clip.forwardAfter(clip.frames()));
    }
}
