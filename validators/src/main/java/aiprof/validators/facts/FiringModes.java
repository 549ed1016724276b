package aiprof.validators.facts;

import aiprof.model.game.WeaponFlag;
import aiprof.model.profile.weapon.FiringMode;
import aiprof.model.profile.weapon.Weapon;
import java.util.List;
import java.util.Optional;

/** The firing modes that an AI can use. */
public final class FiringModes {
    private FiringModes() {}

    /** The primary mode, and the secondary one unless the weapon is known to have no secondary fire. */
    public static List<FiringMode> inUse(Weapon weapon) {
        int most = weapon.flags().lacks(WeaponFlag.SecondaryFire) ? 1 : 2;
        int count = Math.min(most, Math.max(0, weapon.firingModeCount().or(most)));
        return weapon.firingModes()
                .subList(0, Math.min(count, weapon.firingModes().size()));
    }

    public static Optional<FiringMode> primary(Weapon weapon) {
        return inUse(weapon).stream().findFirst();
    }

    public static boolean hasSwitcher(Weapon weapon) {
        return weapon.flags().has(WeaponFlag.StunSwitcher) || weapon.flags().has(WeaponFlag.KnockdownSwitcher);
    }
}
