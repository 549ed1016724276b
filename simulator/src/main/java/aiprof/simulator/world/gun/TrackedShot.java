package aiprof.simulator.world.gun;

import aiprof.simulator.world.Body;
import aiprof.simulator.world.particle.ShotInFlight;
import aiprof.simulator.world.terrain.Vec3;
import org.jspecify.annotations.Nullable;

/** A shot while it is being measured or has projectiles in the air. */
final class TrackedShot {
    final ShotInFlight inFlight = new ShotInFlight();

    /** The shooter's pelvis when it fired. */
    final Vec3 origin = new Vec3();

    /** The target's pelvis a frame before the shot. */
    final Vec3 firstSeen = new Vec3();

    /** The target's pelvis a frame ago. */
    final Vec3 lastSeen = new Vec3();

    /** The target's travel in the frame before that. */
    final Vec3 lastStep = new Vec3();

    @Nullable
    Body target;

    double flown;
    int framesLeft;

    /** Whether it has yet to be measured. */
    boolean pending;
}
