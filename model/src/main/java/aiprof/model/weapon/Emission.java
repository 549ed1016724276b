package aiprof.model.weapon;

import aiprof.model.profile.particle.ParticleCall;
import aiprof.model.tree.Amount;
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
public record Emission(
        Projectile projectile,
        int copies,
        double probability,
        Quantity speed,
        Cone cone,
        boolean inheritsVelocity,
        @Nullable ParticleCall speedSource) {
    /** A single projectile that no file describes. It flies straight from the barrel and dies on first impact. */
    public static Emission single(String name, double speed, Flight flight, Damage damage) {
        var ends = new Effect(List.of(), List.of(), Effect.Fate.DIES, 0, 0);
        var hurts = new Effect(List.of(damage), List.of(), Effect.Fate.DIES, 0, 0);
        var projectile = new Projectile(name, flight, Effect.NONE, Effect.NONE, hurts, ends, ends);
        return new Emission(projectile, 1, 1, Quantity.of(speed), Cone.STRAIGHT, false, null);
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
                || speedSource.node().children().stream().allMatch(value -> value.value() instanceof Amount.Constant);
        return constant ? Optional.empty() : Optional.of("its speed is a variable");
    }
}
