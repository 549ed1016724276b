package aiprof.simulator.gun;

import aiprof.model.weapon.Projectile;
import aiprof.simulator.core.Body;
import aiprof.simulator.math.Vec3;
import org.jspecify.annotations.Nullable;

/** One particle in the air. It is reused once it has died. */
public final class Missile {
    final Vec3 position = new Vec3();

    /** In units a second. */
    final Vec3 velocity = new Vec3();

    /** The unit direction that its own emitters point in. */
    final Vec3 heading = new Vec3();

    Projectile kind;
    Body shooter;

    @Nullable
    Round round;

    /** It cannot run into the same body twice in a row. */
    @Nullable
    Body lastStruck;

    double inaccuracy;
    int serial;
    int framesLeft;
    boolean created;

    /** Whether it does more on each frame than fly and fall. */
    boolean busy;

    /** Whether it can only ever hurt someone by running into them on a straight path. */
    boolean direct;

    boolean resting;
    boolean dead;

    /** A bit for each seat whose fighter has heard it pass. */
    long heardBy;

    Missile(Projectile kind, Body shooter) {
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

    public Projectile kind() {
        return kind;
    }

    public Body shooter() {
        return shooter;
    }

    /** Tells it from every other projectile of the duel. */
    public int serial() {
        return serial;
    }
}
