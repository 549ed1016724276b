package aiprof.simulator.core;

import aiprof.model.moves.Side;
import aiprof.simulator.assumed.Assumption;
import aiprof.simulator.assumed.Premises;

/** How a body runs in one direction relative to its facing. Speeds are in units per frame. */
public record Gait(
        double speed, int startFrames, double startTravel, int stopFrames, double stopTravel, Premises premises) {
    /** The gait of a fighter that has no animations. */
    public static Gait assumed(Side side, Premises premises) {
        int frames = premises.getWhole(Assumption.RUN_START_FRAMES);
        double travel = premises.get(Assumption.RUN_START_TRAVEL);
        return new Gait(assumedSpeed(side, premises), frames, travel, frames, travel, premises);
    }

    public static double assumedSpeed(Side side, Premises premises) {
        return premises.get(side == Side.FRONT ? Assumption.RUN_SPEED : Assumption.SIDESTEP_SPEED)
                / Numbers.FRAMES_PER_SECOND;
    }
}
