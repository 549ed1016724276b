package aiprof.simulator.oni.agent;

import aiprof.model.game.AnimationType;
import aiprof.model.moves.Stance;
import aiprof.simulator.assumed.Assumption;
import aiprof.simulator.assumed.Assumptions;
import aiprof.simulator.assumed.Premises;
import aiprof.simulator.core.Activity;
import aiprof.simulator.core.Clip;
import aiprof.simulator.gun.Timings;
import org.jspecify.annotations.Nullable;

/** An animation that the AI plays outside melee. It is as long as the fighter's own, where one was supplied. */
public enum Gesture {
    STARTLE(AnimationType.StartleFw, Assumption.STARTLE_FRAMES, Assumption.BODY_HEIGHT, 0),
    STOOP(AnimationType.PickupPistol, Assumption.PICKUP_FRAMES, Assumption.CROUCH_HEIGHT, 0),
    DIVE(null, Assumption.DIVE_FRAMES, Assumption.ROLL_HEIGHT, 20),
    LEAP_BACK(null, Assumption.DIVE_FRAMES, Assumption.BODY_HEIGHT, -20),
    USE_CONSOLE(null, Assumption.CONSOLE_FRAMES, Assumption.BODY_HEIGHT, 0),
    THROW_FIREBALL(null, Assumption.FIREBALL_FRAMES, Assumption.BODY_HEIGHT, 0);

    private final @Nullable AnimationType animation;
    private final Assumption frames;
    private final Assumption height;
    private final double travel;

    Gesture(@Nullable AnimationType animation, Assumption frames, Assumption height, double travel) {
        this.animation = animation;
        this.frames = frames;
        this.height = height;
        this.travel = travel;
    }

    Clip clip(Timings timings, Assumptions assumptions) {
        Premises premises = assumptions.premises();
        return Clip.lasting(
                        timings.frames(animation, frames, assumptions), premises.get(height), Stance.STAND, premises)
                .travelling(0, travel)
                .ducking(this == DIVE)
                .build();
    }

    Activity activity() {
        return travel == 0 ? Activity.GESTURING : Activity.EVADING;
    }
}
