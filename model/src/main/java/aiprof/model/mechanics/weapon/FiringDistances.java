package aiprof.model.mechanics.weapon;

import aiprof.model.mechanics.particle.ParticleSpec;
import aiprof.model.profile.weapon.FiringMode;

/** The distances at which an AI fires in one mode. A result that depends on an unknown field is NaN. */
public record FiringDistances(FiringMode mode) {
    /** Nearer than this it backs off or fights hand to hand. */
    public double nearest() {
        return mode.keptDistance();
    }

    /** The ballistic range on level ground; infinite for a straight shot, and 0 if the mode's gravity is 0. */
    public double ballisticRange() {
        double speed = mode.projectileSpeed().orNaN();
        double gravity = mode.projectileGravity().orNaN() * ParticleSpec.GRAVITY;
        if (speed <= 0) {
            return Double.POSITIVE_INFINITY;
        }
        return speed > 0 && gravity == 0 ? 0 : speed * speed / Math.abs(gravity);
    }

    /** Beyond this it holds fire and advances; infinite if there is no limit. */
    public double farthest() {
        double limit = mode.maxShootingDistance().orNaN();
        return Math.min(limit == 0 ? Double.POSITIVE_INFINITY : limit, ballisticRange());
    }
}
