package aiprof.simulator.gun;

import aiprof.model.game.AnimationType;
import aiprof.model.game.WeaponFlag;
import aiprof.model.profile.weapon.Weapon;
import aiprof.model.weapon.Muzzle;
import aiprof.model.workspace.Scope;
import aiprof.simulator.aim.RecoilSpec;
import aiprof.simulator.assumed.Assumptions;
import aiprof.simulator.core.Hands;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A weapon class, ready to be fired.
 *
 * @param turnRate how fast an AI swings it, in radians a frame
 * @param secondary null if it has no secondary fire
 */
public record WeaponSpec(
        String name,
        Set<WeaponFlag> flags,
        int capacity,
        double turnRate,
        RecoilSpec recoil,
        int pauseBeforeReload,
        @Nullable AnimationType reloadAnimation,
        int pauseAfterReload,
        Spread spread,
        ModeSpec primary,
        @Nullable ModeSpec secondary) {
    /**
     * The firing spread: the cone that other fighters treat as the weapon's line of fire.
     *
     * @param direction in the shooter's aim: x forward, y left and z up
     * @param widening the growth of its radius for each unit of distance
     */
    public record Spread(Muzzle.Triple direction, double length, double width, double widening) {}

    /**
     * Compiles a weapon. Where its particles are not supplied, it fires an assumed shot.
     *
     * @param particles where its particle classes are looked up
     */
    public static WeaponSpec of(Weapon weapon, Scope particles, Assumptions assumptions) {
        return new WeaponCompiler(weapon, particles, assumptions).compile();
    }

    public boolean has(WeaponFlag flag) {
        return flags.contains(flag);
    }

    public Hands hands() {
        return has(WeaponFlag.TwoHanded) ? Hands.TWO_HANDED_WEAPON : Hands.ONE_HANDED_WEAPON;
    }
}
