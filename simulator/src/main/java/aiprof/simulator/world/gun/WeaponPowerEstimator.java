package aiprof.simulator.world.gun;

import aiprof.model.mechanics.particle.ParticleSpec;
import aiprof.model.mechanics.particle.ReachableParticleClasses;
import aiprof.model.profile.game.WeaponFlag;
import aiprof.simulator.world.SimMath;
import java.util.IdentityHashMap;

/** Rough estimates of a weapon's or projectile's power, as a player would judge it. Results are cached. */
public final class WeaponPowerEstimator {
    /** The minimum number of frames between two trigger pulls. */
    private static final int FASTEST_PULL = 10;

    private final IdentityHashMap<WeaponSpec, Double> worths = new IdentityHashMap<>();
    private final IdentityHashMap<ParticleSpec, Double> radii = new IdentityHashMap<>();

    /** The weapon's damage per second of primary fire, if every shot hits. */
    public double worth(WeaponSpec weapon) {
        return worths.computeIfAbsent(weapon, WeaponPowerEstimator::damagePerSecond);
    }

    /** The radius of the widest blast that it leads to; 0 if it has none. */
    public double blastRadius(ParticleSpec projectile) {
        return radii.computeIfAbsent(
                projectile, spec -> ReachableParticleClasses.ofEmitted(spec).widestBlast());
    }

    /** Counts each child of an attachment as dealing the largest damage that it leads to. */
    private static double damagePerSecond(WeaponSpec weapon) {
        FiringModeEffects effects = weapon.primary().discharge();
        if (effects == null) {
            return 0;
        }
        int interval = Math.max(effects.first().shotDelay(), weapon.has(WeaponFlag.Automatic) ? 1 : FASTEST_PULL);
        double damage = effects.attachments().stream()
                .flatMap(attachment -> attachment.particle().emitters().stream())
                .mapToDouble(emitter -> emitter.childrenPerBurst()
                        * ReachableParticleClasses.ofEmitted(emitter.child()).damages().stream()
                                .mapToDouble(action -> action.points().mean())
                                .max()
                                .orElse(0))
                .sum();
        return damage * SimMath.FRAMES_PER_SECOND / interval;
    }
}
