package aiprof.model.mechanics.weapon;

import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.profile.weapon.WeaponParticle;
import aiprof.model.workspace.ReferenceScope;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The effects of one trigger pull.
 *
 * @param attachment the entry among the weapon's particles that spends the ammunition
 * @param effect what happens at the muzzle
 * @param missing the particle classes on the way that were not found, so that the effect may be incomplete
 */
public record TriggerPullEffects(WeaponParticle attachment, ParticleEffect effect, List<String> missing) {
    /**
     * Traces a firing mode's particles; empty if no weapon particle uses ammunition in that mode.
     *
     * @param mode 0 for primary fire, 1 for secondary
     * @param particles where its particle classes are looked up
     */
    public static Optional<TriggerPullEffects> of(WeaponClass weapon, int mode, ReferenceScope particles) {
        return attachment(weapon, mode).map(attachment -> {
            var tracer = new ParticleTracer(particles);
            ParticleEffect effect = tracer.firing(attachment.particleClass().or(""));
            return new TriggerPullEffects(attachment, effect, tracer.missing());
        });
    }

    /** The entry that fires a mode: the first in use that the mode triggers and that spends ammunition. */
    public static Optional<WeaponParticle> attachment(WeaponClass weapon, int mode) {
        return weapon.particles().stream()
                .limit(Math.max(0, weapon.particleCount().or(Integer.MAX_VALUE)))
                .filter(entry ->
                        entry.usedAmmo().isAbove(0) && entry.triggeredBy().or(0) == mode)
                .findFirst();
    }

    /** The shot at the target: the first damaging emission that moves, past any stationary at the muzzle. */
    public Optional<ProjectileEmission> shot() {
        return firstMoving(effect, new HashSet<>());
    }

    private static Optional<ProjectileEmission> firstMoving(ParticleEffect effect, Set<String> visited) {
        for (ProjectileEmission emission : effect.emissions()) {
            ProjectileSpec projectile = emission.projectile();
            if (emission.speed().mean() != 0 || projectile.flight().steering().thrust() > 0) {
                return Optional.of(emission);
            }
            if (visited.add(projectile.name())) {
                Optional<ProjectileEmission> later = firstMoving(projectile.onCreation(), visited)
                        .or(() -> firstMoving(projectile.onExpiry(), visited));
                if (later.isPresent()) {
                    return later;
                }
            }
        }
        return Optional.empty();
    }
}
