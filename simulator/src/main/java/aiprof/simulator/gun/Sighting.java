package aiprof.simulator.gun;

import aiprof.simulator.core.Body;
import aiprof.simulator.math.Vec3;
import org.jspecify.annotations.Nullable;

/** What a mind is shooting at. It keeps one, and hands it to {@link Gun#pull}; the errors of a shot are measured from it. */
public final class Sighting {
    /** Where the mind expects the target's pelvis to be when the shot arrives. */
    public final Vec3 predicted = new Vec3();

    /** The unit direction that it wants the gun to point in. */
    public final Vec3 goal = new Vec3(0, 0, 1);

    public @Nullable Body target;

    /** How far from the predicted point it is aiming, by its own unsteadiness. */
    public double groupError;

    /** The share of each kick that the shooter absorbs. */
    public double recoilCompensation;

    /** Scales the cone of an inaccurate emitter. */
    public double inaccuracy = 1;
}
