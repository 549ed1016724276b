package aiprof.simulator.world.gun;

import aiprof.simulator.world.Body;
import aiprof.simulator.world.terrain.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * The target and aim of a mind. The mind reuses one and passes it to {@link Gun#pull}; a shot's errors are measured
 * from it.
 */
public final class AimTarget {
    /** Where the mind expects the target's pelvis to be when the shot arrives. */
    public final Vec3 predicted = new Vec3();

    /** The unit direction that it wants the gun to point in. */
    public final Vec3 goal = new Vec3(0, 0, 1);

    public @Nullable Body target;

    /** The distance of the aim point from the predicted point, due to the shooter's group error. */
    public double groupError;

    /** The share of each shot's recoil that the shooter cancels. */
    public double recoilCompensation;

    /** Scales the cone of an inaccurate emitter. */
    public double inaccuracy = 1;
}
