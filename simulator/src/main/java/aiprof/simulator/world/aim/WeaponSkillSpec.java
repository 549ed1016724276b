package aiprof.simulator.world.aim;

import aiprof.simulator.world.SimMath;

/**
 * How well a class handles one kind of weapon.
 *
 *
 * @param groupError the fresh error after a shot, in units for each 100 of distance
 * @param groupDecay the share of the error that is carried to the next shot, from 0 to 1
 * @param inaccuracy scales the cone of an inaccurate emitter, with the difficulty included
 */
public record WeaponSkillSpec(
        double recoilCompensation,

        double groupError,
        double groupDecay,
        double inaccuracy,
        int minShotDelay,
        int maxShotDelay,
        double bestAimingSine) {
    public WeaponSkillSpec {
        groupDecay = SimMath.saturate(groupDecay);
    }
}
