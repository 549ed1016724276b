package aiprof.simulator.world.moves;

import aiprof.simulator.world.AnimationClip;

/**
 * A throw, for a victim in one stance.
 *
 * @param place where the victim is put, in the thrower's axes
 * @param facing which way it is turned, in the thrower's axes
 * @param victimTravel how much farther away the AI expects the victim to land
 */
public record CompiledThrow(
        AnimationClip thrower, AnimationClip victim, double range, Offset place, Offset facing, double victimTravel) {
    /** A vector in a body's own axes. */
    public record Offset(double left, double forward) {}
}
