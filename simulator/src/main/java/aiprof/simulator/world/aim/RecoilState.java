package aiprof.simulator.world.aim;

import aiprof.simulator.world.SimMath;

/** The upward pitch that recoil has added to a gun. */
public final class RecoilState {
    private static final double LEAST_KICK = 0.001;

    private double kick;
    private double pitch;

    public void reset() {
        kick = 0;
        pitch = 0;
    }

    public void shoot(RecoilSpec spec, double compensation) {
        kick += spec.kick() * Math.max(0, 1 - compensation);
    }

    public void advance(RecoilSpec spec, boolean betweenShots) {
        if (kick > 0) {
            pitch = SimMath.clamp(pitch + kick, 0, spec.maxPitch());
            kick /= spec.damping();
            kick = kick >= LEAST_KICK ? kick : 0;
        } else if (pitch > 0) {
            double fall = betweenShots ? spec.firingReturnSpeed() : spec.returnSpeed();
            pitch = SimMath.clamp(pitch - fall, 0, spec.maxPitch());
        }
    }

    /** In radians, from 0 to a right angle. */
    public double pitch() {
        return pitch;
    }
}
