package aiprof.model.mechanics.weapon;

import aiprof.model.field.Located;
import org.jspecify.annotations.Nullable;

/**
 * How a particle moves and what it can run into.
 *
 * @param lifetime in seconds; 0 for no limit
 * @param gravity a multiple of {@link #GRAVITY}
 * @param gravitySource the action that gives it gravity, if a file does
 */
public record ProjectileMotion(
        RandomQuantity lifetime,
        double gravity,
        @Nullable Located gravitySource,
        Steering steering,
        double collisionRadius,
        boolean hitsWalls,
        boolean hitsCharacters,
        double dodgeRadius,
        double alertRadius) {
    /** In units a second squared. */
    public static final double GRAVITY = 98;

    /** A flight of the given duration that collides with walls and characters. */
    public static ProjectileMotion plain(double seconds, double gravity, Steering steering, double collisionRadius) {
        return new ProjectileMotion(
                RandomQuantity.of(seconds), gravity, null, steering, collisionRadius, true, true, 0, 0);
    }
    /**
     * The forces on a particle in flight, other than gravity.
     *
     * @param thrust in units a second squared, along the flight, up to the top speed
     * @param drag the share of its speed that is lost in a second
     * @param homing how fast it turns towards a character, in degrees a second
     * @param action the name of the first action that steers it, or empty
     */
    public record Steering(double thrust, double topSpeed, double drag, double homing, String action) {
        public static final Steering NONE = new Steering(0, 0, 0, 0, "");

        public boolean changesSpeed() {
            return thrust != 0 || drag != 0;
        }

        /** The speed after some more seconds of flight. */
        public double speedAfter(double speed, double seconds) {
            double dragged = speed * Math.max(0, 1 - drag * seconds);
            double pushed = dragged + thrust * seconds;
            return Math.max(0, topSpeed > 0 ? Math.min(pushed, Math.max(topSpeed, dragged)) : pushed);
        }
    }
}
