package aiprof.simulator.world.aim;

import aiprof.simulator.world.SimMath;

/**
 * A weapon's recoil, in radians.
 *
 * @param kick what one shot adds to the upward kick
 * @param damping what the kick is divided by on each frame
 * @param returnSpeed the fall for each frame while the weapon is ready
 * @param firingReturnSpeed the fall for each frame between shots
 */
public record RecoilSpec(double kick, double maxPitch, double damping, double returnSpeed, double firingReturnSpeed) {
    public RecoilSpec {
        maxPitch = SimMath.clamp(maxPitch, 0, Math.PI / 2);
    }
}
