package aiprof.simulator.world.particle;

import aiprof.model.mechanics.particle.ParticleSpec;
import aiprof.simulator.world.FiredShot;
import org.jspecify.annotations.Nullable;

/** What the particles of one shot report back to it. The instance is reused once none of them is left. */
public final class ShotInFlight {
    public final FiredShot shot = new FiredShot();

    int particles;
    boolean hit;

    /** The class of the projectile whose speed is still to be followed. */
    @Nullable
    ParticleSpec paceClass;

    double speed;
    double firstStray;

    /**
     * Starts it afresh.
     *
     * @param steered the class of its projectile, if that changes speed in flight
     */
    public void open(double launchSpeed, @Nullable ParticleSpec steered) {
        speed = launchSpeed;
        paceClass = steered;
        hit = false;
        firstStray = 0;
    }

    public boolean hasParticles() {
        return particles > 0;
    }

    /** Whether any of its particles has hurt an enemy. */
    public boolean hasHit() {
        return hit;
    }

    /** The latest speed of its projectile, in units a second. */
    public double speed() {
        return speed;
    }

    /** The angle by which its first projectile strayed within a cone, in radians. */
    public double firstStray() {
        return firstStray;
    }
}
