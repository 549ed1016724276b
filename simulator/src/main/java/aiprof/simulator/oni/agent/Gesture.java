package aiprof.simulator.oni.agent;

import aiprof.model.moves.Stance;
import aiprof.simulator.assumed.Assumption;
import aiprof.simulator.assumed.Assumptions;
import aiprof.simulator.assumed.Premises;
import aiprof.simulator.core.Activity;
import aiprof.simulator.core.Clip;

/** An animation that the AI plays outside melee. No file that aiprof reads gives its length. */
public enum Gesture {
    STARTLE(Assumption.STARTLE_FRAMES, Assumption.BODY_HEIGHT, 0),
    STOOP(Assumption.PICKUP_FRAMES, Assumption.CROUCH_HEIGHT, 0),
    DIVE(Assumption.DIVE_FRAMES, Assumption.ROLL_HEIGHT, 20),
    LEAP_BACK(Assumption.DIVE_FRAMES, Assumption.BODY_HEIGHT, -20),
    USE_CONSOLE(Assumption.CONSOLE_FRAMES, Assumption.BODY_HEIGHT, 0),
    THROW_FIREBALL(Assumption.FIREBALL_FRAMES, Assumption.BODY_HEIGHT, 0);

    private final Assumption frames;
    private final Assumption height;
    private final double travel;

    Gesture(Assumption frames, Assumption height, double travel) {
        this.frames = frames;
        this.height = height;
        this.travel = travel;
    }

    Clip clip(Assumptions assumptions) {
        Premises premises = assumptions.premises();
        return Clip.lasting(premises.getWhole(frames), premises.get(height), Stance.STAND, premises)
                .travelling(0, travel)
                .ducking(this == DIVE)
                .build();
    }

    Activity activity() {
        return travel == 0 ? Activity.GESTURING : Activity.EVADING;
    }
}
