package aiprof.simulator.world.gun;

import aiprof.model.mechanics.weapon.MuzzleTransform;
import aiprof.model.profile.game.AnimationType;
import aiprof.model.profile.game.WeaponFlag;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.workspace.ReferenceScope;
import aiprof.simulator.world.HeldWeaponType;
import aiprof.simulator.world.aim.RecoilSpec;
import aiprof.simulator.world.assumption.Assumptions;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A weapon class, ready to be fired.
 *
 * @param turnRate how fast an AI swings it, in radians a frame
 * @param releaseDelay with {@code HasReleaseDelay}, the most of a shot's delay that may be left when the trigger comes up
 * @param secondary null if it has no secondary fire
 */
public record WeaponSpec(
        String name,
        Set<WeaponFlag> flags,
        int capacity,
        double turnRate,
        RecoilSpec recoil,
        int pauseBeforeReload,
        AnimationType reloadAnimation,
        int pauseAfterReload,
        int releaseDelay,
        Spread spread,
        FiringModeSpec primary,
        @Nullable FiringModeSpec secondary) {
    /**
     * The firing spread: the cone that other fighters treat as the weapon's line of fire.
     *
     * @param direction in the shooter's aim: x forward, y left and z up
     * @param widening the growth of its radius for each unit of distance
     */
    public record Spread(MuzzleTransform.Triple direction, double length, double width, double widening) {}

    /**
     * Compiles a weapon. Where its particles are not supplied, it fires an assumed shot.
     *
     * @param particles where its particle classes are looked up
     * @throws UsageException if its particles would flood the game
     */
    public static WeaponSpec of(WeaponClass weapon, ReferenceScope particles, Assumptions assumptions) {
        return new WeaponCompiler(weapon, particles, assumptions).compile();
    }

    public boolean has(WeaponFlag flag) {
        return flags.contains(flag);
    }

    public HeldWeaponType heldWeaponType() {
        return has(WeaponFlag.TwoHanded) ? HeldWeaponType.TWO_HANDED_WEAPON : HeldWeaponType.ONE_HANDED_WEAPON;
    }
}
