package aiprof.simulator.world.gun;

import aiprof.model.mechanics.weapon.ProjectileMotion;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.FiredShot;
import aiprof.simulator.world.terrain.Vec3;
import org.jspecify.annotations.Nullable;

/** A shot while it is being measured or has projectiles in the air. */
final class TrackedShot {
    final FiredShot shot = new FiredShot();

    /** The shooter's pelvis when it fired. */
    final Vec3 origin = new Vec3();

    /** The target's pelvis a frame ago. */
    final Vec3 lastSeen = new Vec3();

    /** The target's travel in the frame before that. */
    final Vec3 lastStep = new Vec3();

    @Nullable
    Body target;

    ProjectileMotion.Steering steering = ProjectileMotion.Steering.NONE;
    double speed;
    double flown;
    int framesLeft;
    int projectiles;
    boolean measured;
    boolean hit;
}
