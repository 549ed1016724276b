package aiprof.model.mechanics.weapon;

import org.jspecify.annotations.Nullable;

/**
 * One {@code DamageChar} or {@code DamageBlast} action.
 *
 * @param stun in frames
 * @param knockback in units
 * @param type the {@code DamageType}, which picks the victim's reaction and resistance
 * @param blast null if it hurts only the character that was struck
 */
public record DamageAction(
        RandomQuantity points,
        RandomQuantity stun,
        RandomQuantity knockback,
        int type,
        boolean sparesShooter,
        @Nullable Blast blast) {
    /** How far a blast reaches and how it fades. */
    public record Blast(double radius, int fallOff) {
        /** The share of the full effect at a distance within the radius. */
        public double strengthAt(double distance) {
            double share = distance / radius;
            return switch (fallOff) {
                case 1 -> 1 - share;
                case 2 -> 1 / ((1 + share) * (1 + share));
                default -> 1;
            };
        }
    }
}
