package aiprof.model.weapon;

import aiprof.model.profile.weapon.FiringMode;

/** The distances at which an AI will fire in one mode. What rests on an unknown field is NaN. */
public record Reach(FiringMode mode) {
    /** Nearer than this it backs off or fights hand to hand. */
    public double nearest() {
        return mode.keptDistance();
    }

    /** How far its arc carries on the level; infinite for a straight shot, and 0 if it believes in no gravity. */
    public double ballisticRange() {
        double speed = mode.projectileSpeed().orNaN();
        double gravity = mode.projectileGravity().orNaN() * Flight.GRAVITY;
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
