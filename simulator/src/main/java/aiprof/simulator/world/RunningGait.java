package aiprof.simulator.world;

import aiprof.model.mechanics.moves.BodySide;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.assumption.UsedAssumptions;

/** How a body runs in one direction relative to its facing. Speeds are in units per frame. */
public record RunningGait(
        double speed,
        int startFrames,
        double startTravel,
        int stopFrames,
        double stopTravel,
        UsedAssumptions premises) {
    /** The gait of a fighter that has no animations. */
    public static RunningGait assumed(BodySide side, UsedAssumptions assumptions) {
        int frames = assumptions.getWhole(Assumption.RUN_START_FRAMES);
        double travel = assumptions.get(Assumption.RUN_START_TRAVEL);
        return new RunningGait(assumedSpeed(side, assumptions), frames, travel, frames, travel, assumptions);
    }

    public static double assumedSpeed(BodySide side, UsedAssumptions assumptions) {
        return assumptions.get(side == BodySide.FRONT ? Assumption.RUN_SPEED : Assumption.SIDESTEP_SPEED)
                / SimMath.FRAMES_PER_SECOND;
    }
}
