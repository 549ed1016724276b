package aiprof.model.mechanics.weapon;

import aiprof.model.field.ParticleNumber;
import aiprof.model.profile.particle.ParticleActionOrEmitterMode;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The projectiles that one emitter sends out at one time.
 *
 * @param probability of each copy, from 0 to 1
 * @param speed at launch, in units a second
 * @param inheritsVelocity whether the velocity of what emits them is added
 * @param speedSource the emitter's {@code Speed}, if a file gives it
 */
public record ProjectileEmission(
        ProjectileSpec projectile,
        int copies,
        double probability,
        RandomQuantity speed,
        SpreadCone cone,
        boolean inheritsVelocity,
        @Nullable ParticleActionOrEmitterMode speedSource) {
    /** A single projectile that no file describes. It flies straight from the barrel and dies on first impact. */
    public static ProjectileEmission single(
            String name, double speed, ProjectileMotion projectileMotion, DamageAction damage) {
        var ends = new ParticleEffect(List.of(), List.of(), ParticleEffect.Fate.DIES, 0, 0);
        var hurts = new ParticleEffect(List.of(damage), List.of(), ParticleEffect.Fate.DIES, 0, 0);
        var projectile =
                new ProjectileSpec(name, projectileMotion, ParticleEffect.NONE, ParticleEffect.NONE, hurts, ends, ends);
        return new ProjectileEmission(projectile, 1, 1, RandomQuantity.of(speed), SpreadCone.STRAIGHT, false, null);
    }

    /** Why {@link #speed} is not the one true speed, as a clause such as "its speed is random"; empty where it is. */
    public Optional<String> whySpeedVaries() {
        String steeredBy = projectile.flight().steering().action();
        if (!steeredBy.isEmpty()) {
            return Optional.of(steeredBy + " changes its velocity in flight");
        }
        if (inheritsVelocity) {
            return Optional.of("the shooter's velocity is added to it");
        }
        if (!speed.isFixed()) {
            return Optional.of("its speed is drawn from a range");
        }
        boolean constant = speedSource == null
                || speedSource.node().children().stream()
                        .allMatch(value -> value.value() instanceof ParticleNumber.Constant);
        return constant ? Optional.empty() : Optional.of("its speed is a variable");
    }
}
