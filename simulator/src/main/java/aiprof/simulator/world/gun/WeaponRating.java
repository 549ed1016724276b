package aiprof.simulator.world.gun;

import aiprof.model.mechanics.weapon.DamageAction;
import aiprof.model.mechanics.weapon.ParticleEffect;
import aiprof.model.mechanics.weapon.ProjectileEmission;
import aiprof.model.mechanics.weapon.ProjectileSpec;
import aiprof.model.profile.game.WeaponFlag;
import aiprof.simulator.world.SimMath;
import java.util.IdentityHashMap;
import java.util.List;

/** Rough estimates of a weapon's or projectile's power, as a player would judge it. Results are cached. */
public final class WeaponRating {
    /** The maximum depth to which particles that emit particles are followed. */
    private static final int DEPTH = 3;
    /** The minimum number of frames between two trigger pulls. */
    private static final int FASTEST_PULL = 10;

    private final IdentityHashMap<WeaponSpec, Double> worths = new IdentityHashMap<>();
    private final IdentityHashMap<ProjectileSpec, Double> radii = new IdentityHashMap<>();

    /** The weapon's damage per second of primary fire, if every shot hits. */
    public double worth(WeaponSpec weapon) {
        return worths.computeIfAbsent(weapon, WeaponRating::damagePerSecond);
    }

    /** The radius of its widest blast; 0 if it has none. */
    public double blastRadius(ProjectileSpec projectile) {
        return radii.computeIfAbsent(projectile, kind -> widestBlast(kind, DEPTH));
    }

    private static double damagePerSecond(WeaponSpec weapon) {
        FiringModeEffects firingModeEffects = weapon.primary().discharge();
        if (firingModeEffects == null) {
            return 0;
        }
        int interval = Math.max(firingModeEffects.shotDelay(), weapon.has(WeaponFlag.Automatic) ? 1 : FASTEST_PULL);
        return damage(firingModeEffects.effect(), DEPTH) * SimMath.FRAMES_PER_SECOND / interval;
    }

    private static double damage(ParticleEffect effect, int depth) {
        double sum = effect.damages().stream()
                .mapToDouble(damage -> damage.points().mean())
                .sum();
        for (ProjectileEmission emission : depth > 0 ? effect.emissions() : List.<ProjectileEmission>of()) {
            sum += emission.copies()
                    * emission.probability()
                    * emission.projectile().effects().stream()
                            .mapToDouble(next -> damage(next, depth - 1))
                            .max()
                            .orElse(0);
        }
        return sum;
    }

    private static double widestBlast(ProjectileSpec projectile, int depth) {
        double widest = 0;
        for (ParticleEffect effect : projectile.effects()) {
            for (DamageAction damage : effect.damages()) {
                widest = Math.max(
                        widest, damage.blast() == null ? 0 : damage.blast().radius());
            }
            for (ProjectileEmission emission : depth > 0 ? effect.emissions() : List.<ProjectileEmission>of()) {
                widest = Math.max(widest, widestBlast(emission.projectile(), depth - 1));
            }
        }
        return widest;
    }
}
