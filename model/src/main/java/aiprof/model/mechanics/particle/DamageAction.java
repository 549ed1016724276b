package aiprof.model.mechanics.particle;

import org.jspecify.annotations.Nullable;

/**
 * One {@code DamageChar} or {@code DamageBlast} action.
 *
 * @param stun in frames
 * @param knockback in units
 * @param type the {@code DamageType}, which picks the victim's reaction and resistance
 * @param tracked whether its victim refuses further tracked damage from the same particle
 * @param blast null if it hurts only the character that was struck
 */
public record DamageAction(
        ParticleValue points,
        ParticleValue stun,
        ParticleValue knockback,
        int type,
        boolean sparesShooter,
        boolean tracked,
        @Nullable Blast blast) {
    /** How far a blast reaches and how it fades. */
    public record Blast(ParticleValue radius, int fallOff) {
        /** The share of the full effect at a share of the radius. */
        public double strengthAt(double share) {
            return switch (fallOff) {
                case 1 -> 1 - share;
                case 2 -> 1 / ((1 + share) * (1 + share));
                default -> 1;
            };
        }
    }

    /** A direct hit that no file describes, with no stun or knockback. */
    public static DamageAction standIn(double points, int type) {
        return new DamageAction(
                ParticleValue.of(points), ParticleValue.ZERO, ParticleValue.ZERO, type, true, true, null);
    }
}
