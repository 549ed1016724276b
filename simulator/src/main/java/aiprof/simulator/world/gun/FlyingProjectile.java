package aiprof.simulator.world.gun;

import aiprof.model.mechanics.weapon.ProjectileMotion;
import aiprof.model.mechanics.weapon.ProjectileSpec;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.aim.DirectionRotations;
import aiprof.simulator.world.senses.BodyAimPoints;
import aiprof.simulator.world.terrain.Vec2;
import aiprof.simulator.world.terrain.Vec3;
import org.jspecify.annotations.Nullable;

/** One particle in flight. The instance is reused after the particle dies. */
public final class FlyingProjectile {
    private static final double SPENT_DISTANCE = 30;
    private static final double UNCATCHABLE_SPEED = 200;

    final Vec3 position = new Vec3();

    /** In units a second. */
    final Vec3 velocity = new Vec3();

    /** The unit direction that its own emitters point in. */
    final Vec3 heading = new Vec3();

    ProjectileSpec kind;
    Body shooter;

    @Nullable
    TrackedShot trackedShot;

    /** The body that it last hit, which it cannot hit twice in a row. */
    @Nullable
    Body lastStruck;

    double inaccuracy;
    int serial;
    int framesLeft;
    boolean created;

    /** Whether it needs per-frame work beyond its velocity and gravity. */
    boolean busy;

    /** Whether it can only ever hurt someone by running into them on a straight path. */
    boolean direct;

    boolean resting;
    boolean dead;

    /** One bit per fighter, in update order, set once that fighter has heard it pass. */
    long heardBy;

    FlyingProjectile(ProjectileSpec kind, Body shooter) {
        this.kind = kind;
        this.shooter = shooter;
    }

    /** Not to be changed. */
    public Vec3 position() {
        return position;
    }

    /** In units a second. Not to be changed. */
    public Vec3 velocity() {
        return velocity;
    }

    public ProjectileSpec kind() {
        return kind;
    }

    public Body shooter() {
        return shooter;
    }

    /** An id that is unique among the duel's projectiles. */
    public int serial() {
        return serial;
    }

    /** Whether it has left every fighter well behind, too fast to be overtaken. */
    boolean hasPassedEveryone() {
        Fight fight = shooter.fight();
        double speed = Vec2.length(velocity.x, velocity.z);
        for (int place = 0; place < fight.size(); place++) {
            Body body = fight.seated(place);
            double ahead = (body.x() - position.x) * velocity.x + (body.z() - position.z) * velocity.z;
            if (ahead > -(SPENT_DISTANCE + kind.flight().collisionRadius()) * speed) {
                return false;
            }
        }
        return speed > UNCATCHABLE_SPEED;
    }

    /** Applies one frame of thrust, drag and homing. */
    void steer(BodyAimPoints points, Vec3 scratch) {
        ProjectileMotion.Steering steering = kind.flight().steering();
        if (steering.changesSpeed() || steering.homing() > 0) {
            double speed = steering.speedAfter(velocity.length(), ProjectileSimulation.FRAME_SECONDS);
            if (scratch.set(velocity).normalize()) {
                heading.set(scratch);
            }
            Body quarry = steering.homing() > 0 ? quarry() : null;
            if (quarry != null
                    && points.pelvis(quarry, scratch).addScaled(position, -1).normalize()) {
                double turn = Math.toRadians(Math.min(90, steering.homing() * ProjectileSimulation.FRAME_SECONDS));
                DirectionRotations.turnTowards(heading, scratch, turn);
            }
            velocity.set(heading).scale(SimMath.clamp(speed, 0, ProjectileSimulation.FASTEST));
        }
    }

    private @Nullable Body quarry() {
        return trackedShot != null ? trackedShot.target : shooter.fight().nearestEnemy(shooter);
    }
}
