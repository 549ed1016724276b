package aiprof.simulator.mind.oni;

import aiprof.model.mechanics.moves.BodySide;
import aiprof.model.mechanics.moves.Stance;
import aiprof.model.profile.game.AnimationType;
import aiprof.simulator.world.AnimationClip;
import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.assumption.UsedAssumptions;
import aiprof.simulator.world.gun.AnimationDurations;
import org.jspecify.annotations.Nullable;

/** An animation that the AI plays outside melee. It is as long as the fighter's own, where one was supplied. */
enum NonMeleeAnimationType {
    STARTLE(AnimationType.StartleFw, Assumption.STARTLE_FRAMES, Assumption.BODY_HEIGHT, 0),
    STOOP(AnimationType.PickupPistol, Assumption.PICKUP_FRAMES, Assumption.CROUCH_HEIGHT, 0),
    DIVE(null, Assumption.DIVE_FRAMES, Assumption.ROLL_HEIGHT, 0),
    LEAP_BACK(null, Assumption.DIVE_FRAMES, Assumption.BODY_HEIGHT, -20),
    USE_CONSOLE(AnimationType.Console, Assumption.CONSOLE_FRAMES, Assumption.BODY_HEIGHT, 0),
    THROW_FIREBALL(AnimationType.NinjaFireball, Assumption.FIREBALL_FRAMES, Assumption.BODY_HEIGHT, 0);

    private final @Nullable AnimationType animation;
    private final Assumption frames;
    private final Assumption height;
    private final double travel;

    NonMeleeAnimationType(@Nullable AnimationType animation, Assumption frames, Assumption height, double travel) {
        this.animation = animation;
        this.frames = frames;
        this.height = height;
        this.travel = travel;
    }

    AnimationClip clip(AnimationDurations durations, Assumptions assumptions) {
        return clip(durations, assumptions, BodySide.FRONT, travel);
    }

    /** The animation, made to cover a distance towards one side. */
    AnimationClip clip(AnimationDurations durations, Assumptions assumptions, BodySide side, double distance) {
        UsedAssumptions usedAssumptions = assumptions.usedAssumptions();
        return AnimationClip.lasting(
                        durations.frames(animation, frames, assumptions),
                        usedAssumptions.get(height),
                        Stance.STAND,
                        usedAssumptions)
                .travelling(side.left() * distance, side.forward() * distance)
                .ducking(this == DIVE)
                .build();
    }

    /** The frames that it has played when it takes effect. Its last frame is the latest on which a mind sees it playing. */
    int actionFrame(AnimationDurations durations, Assumptions assumptions) {
        return Math.min(
                durations.actionFrame(animation, frames, assumptions),
                durations.frames(animation, frames, assumptions) - 1);
    }

    BodyActivity activity() {
        return this == DIVE || this == LEAP_BACK ? BodyActivity.EVADING : BodyActivity.GESTURING;
    }
}
