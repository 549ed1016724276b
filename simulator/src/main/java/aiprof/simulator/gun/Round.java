package aiprof.simulator.gun;

import aiprof.model.weapon.Flight;
import aiprof.simulator.core.Body;
import aiprof.simulator.events.Shot;
import aiprof.simulator.math.Vec3;
import org.jspecify.annotations.Nullable;

/** A shot while it is being measured or has projectiles in the air. */
final class Round {
    final Shot shot = new Shot();

    /** The shooter's pelvis when it fired. */
    final Vec3 origin = new Vec3();

    /** The target's pelvis a frame ago. */
    final Vec3 lastSeen = new Vec3();

    /** The target's travel in the frame before that. */
    final Vec3 lastStep = new Vec3();

    @Nullable
    Body target;

    Flight.Steering steering = Flight.Steering.NONE;
    double speed;
    double flown;
    int framesLeft;
    int projectiles;
    boolean measured;
    boolean hit;
}
