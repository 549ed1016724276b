package aiprof.simulator.world.moves;

import aiprof.simulator.world.AnimationClip;
import org.jspecify.annotations.Nullable;

/**
 * A throw, for a victim in one stance.
 *
 * @param place where the victim is put, in the thrower's axes
 * @param facing which way it is turned, in the thrower's axes
 * @param victimTravel how much farther away the AI expects the victim to land
 * @param disarmFrame the frame of the thrower's animation on which the victim's gun changes hands
 * @param bodyBlows those that the flying victim deals to bystanders, if any
 */
public record CompiledThrow(
        AnimationClip thrower,
        AnimationClip victim,
        double range,
        Offset place,
        Offset facing,
        double victimTravel,
        int disarmFrame,
        @Nullable CompiledAttack bodyBlows) {
    /** The {@code disarmFrame} of a throw that leaves the victim its gun. */
    static final int NO_DISARM = -1;

    /** A vector in a body's own axes. */
    public record Offset(double left, double forward) {}
}
