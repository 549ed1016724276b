package aiprof.simulator.gun;

import aiprof.model.game.WeaponFlag;
import aiprof.model.weapon.Damage;
import aiprof.model.weapon.Effect;
import aiprof.model.weapon.Emission;
import aiprof.model.weapon.Projectile;
import aiprof.simulator.core.Numbers;
import java.util.IdentityHashMap;
import java.util.List;

/** Rough estimates of a weapon's or projectile's power, as a player would judge it. Results are cached. */
public final class Firepower {
    /** The maximum depth to which particles that emit particles are followed. */
    private static final int DEPTH = 3;
    /** The minimum number of frames between two trigger pulls. */
    private static final int FASTEST_PULL = 10;

    private final IdentityHashMap<WeaponSpec, Double> worths = new IdentityHashMap<>();
    private final IdentityHashMap<Projectile, Double> radii = new IdentityHashMap<>();

    /** The weapon's damage per second of primary fire, if every shot hits. */
    public double worth(WeaponSpec weapon) {
        return worths.computeIfAbsent(weapon, Firepower::damagePerSecond);
    }

    /** The radius of its widest blast; 0 if it has none. */
    public double blastRadius(Projectile projectile) {
        return radii.computeIfAbsent(projectile, kind -> widestBlast(kind, DEPTH));
    }

    private static double damagePerSecond(WeaponSpec weapon) {
        Discharge discharge = weapon.primary().discharge();
        if (discharge == null) {
            return 0;
        }
        int interval = Math.max(discharge.shotDelay(), weapon.has(WeaponFlag.Automatic) ? 1 : FASTEST_PULL);
        return damage(discharge.effect(), DEPTH) * Numbers.FRAMES_PER_SECOND / interval;
    }

    private static double damage(Effect effect, int depth) {
        double sum = effect.damages().stream()
                .mapToDouble(damage -> damage.points().mean())
                .sum();
        for (Emission emission : depth > 0 ? effect.emissions() : List.<Emission>of()) {
            sum += emission.copies()
                    * emission.probability()
                    * emission.projectile().effects().stream()
                            .mapToDouble(next -> damage(next, depth - 1))
                            .max()
                            .orElse(0);
        }
        return sum;
    }

    private static double widestBlast(Projectile projectile, int depth) {
        double widest = 0;
        for (Effect effect : projectile.effects()) {
            for (Damage damage : effect.damages()) {
                widest = Math.max(
                        widest, damage.blast() == null ? 0 : damage.blast().radius());
            }
            for (Emission emission : depth > 0 ? effect.emissions() : List.<Emission>of()) {
                widest = Math.max(widest, widestBlast(emission.projectile(), depth - 1));
            }
        }
        return widest;
    }
}
