package aiprof.simulator.moves;

import aiprof.model.game.AnimationState;
import aiprof.model.game.AnimationType;
import aiprof.model.game.PositionType;
import aiprof.model.moves.AnimationLibrary;
import aiprof.model.moves.MoveSpec;
import aiprof.model.moves.Side;
import aiprof.model.moves.Stance;
import aiprof.model.moves.Stances;
import aiprof.model.profile.animation.Animation;
import aiprof.simulator.assumed.Assumption;
import aiprof.simulator.assumed.Assumptions;
import aiprof.simulator.assumed.Premises;
import aiprof.simulator.core.Clip;
import aiprof.simulator.core.Gait;
import aiprof.simulator.core.Physique.Movements;
import aiprof.simulator.terrain.Point;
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
        return new Movements(
                Arrays.stream(Side.values()).map(this::gait).toList(),
                clip(AnimationType.Stand, AnimationState.Standing, assumed.stand()),
                clip(AnimationType.Crouch, AnimationState.Crouch, assumed.crouch()),
                clip(AnimationType.Stand, AnimationState.FallenBack, assumed.lie()),
                clip(AnimationType.Crouch, AnimationState.Standing, assumed.crouchStep()),
                clip(AnimationType.HitBody, AnimationState.Standing, assumed.flinch()),
                clip(AnimationType.HitFallen, AnimationState.FallenBack, assumed.lyingFlinch()),
                clip(AnimationType.Stagger, AnimationState.Standing, assumed.stagger()),
                clip(AnimationType.KnockdownBody, AnimationState.Standing, assumed.knockdown()),
                clip(AnimationType.Run, AnimationState.FallenBack, assumed.getUp()));
    }

    /** An animation that ends in a different stance from the expected one is not used. */
    private Clip clip(AnimationType type, AnimationState from, Clip assumed) {
        return Clips.find(library, type, from, assumed.endStance(), assumptions)
                .filter(clip -> clip.endStance() == assumed.endStance())
                .orElse(assumed);
    }

    private Gait gait(Side side) {
        Premises premises = assumptions.premises();
        Optional<Animation> loop = library.find(MoveSpec.of(runIn(side))).filter(Clips::hasFrames);
        double speed =
                loop.isPresent() ? travel(loop.get()) / loop.get().frameCount() : Gait.assumedSpeed(side, premises);
        Change start = change(Stance.STAND, Stance.running(side), premises);
        Change stop = change(Stance.running(side), Stance.STAND, premises);
        return new Gait(speed, start.frames(), start.travel(), stop.frames(), stop.travel(), premises);
    }

    private static PositionType runIn(Side side) {
        return switch (side) {
            case FRONT -> PositionType.RunForward;
            case BACK -> PositionType.RunBack;
            case LEFT -> PositionType.RunLeft;
            case RIGHT -> PositionType.RunRight;
        };
    }

    /** A stance change that is only a shortcut into the next stance's loop takes no time. */
    private Change change(Stance from, Stance to, Premises premises) {
        AnimationState state = Stances.lookupState(from);
        boolean shortcut = false;
        for (AnimationType type : Stances.leading(from, to)) {
            Animation animation =
                    library.find(type, state).filter(Clips::hasFrames).orElse(null);
            if (animation != null && animation.lookup().fromState().is(state)) {
                return new Change(animation.frameCount(), travel(animation));
            }
            shortcut |= animation != null;
        }
        return shortcut
                ? new Change(0, 0)
                : new Change(premises.getWhole(Assumption.RUN_START_FRAMES), premises.get(Assumption.RUN_START_TRAVEL));
    }

    private double travel(Animation animation) {
        Clip clip = Clips.of(animation, Stance.STAND, assumptions.premises()).build();
        return Point.length(clip.leftAfter(clip.frames()), clip.forwardAfter(clip.frames()));
    }
}
