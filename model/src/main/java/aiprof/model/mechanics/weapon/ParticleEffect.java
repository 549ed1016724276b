package aiprof.model.mechanics.weapon;

import java.util.List;

/**
 * The result of one particle event, including the events that it triggers.
 *
 * @param rebound the share of its speed that a bouncing particle keeps
 * @param fuse the seconds that the particle now has left, or 0 to leave its lifetime alone
 */
public record ParticleEffect(
        List<DamageAction> damages, List<ProjectileEmission> emissions, Fate fate, double rebound, double fuse) {
    /** What happens to the particle. A later constant overrides an earlier one. */
    public enum Fate {
        FLIES_ON,
        BOUNCES,
        STOPS,
        DIES
    }

    public static final ParticleEffect NONE = new ParticleEffect(List.of(), List.of(), Fate.FLIES_ON, 0, 0);

    public static ParticleEffect emitting(ProjectileEmission emission) {
        return new ParticleEffect(List.of(), List.of(emission), Fate.FLIES_ON, 0, 0);
    }

    /** Whether it does damage, directly or through emitted particles. Only damaging emissions are kept. */
    public boolean isHarmful() {
        return !damages.isEmpty() || !emissions.isEmpty();
    }

    /** The radius of its largest blast, or 0. */
    public double blastRadius() {
        double radius = 0;
        for (int index = 0; index < damages.size(); index++) {
            DamageAction.Blast blast = damages.get(index).blast();
            radius = blast == null ? radius : Math.max(radius, blast.radius());
        }
        return radius;
    }
}
