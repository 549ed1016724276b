package aiprof.validators.rule.facts;

import aiprof.model.profile.game.WeaponFlag;
import aiprof.model.profile.weapon.FiringMode;
import aiprof.model.profile.weapon.WeaponClass;
import java.util.List;
import java.util.Optional;

/** The firing modes that an AI can use. */
public final class UsableFiringModes {
    private UsableFiringModes() {}

    /** The primary mode, and the secondary one unless the weapon is known to have no secondary fire. */
    public static List<FiringMode> inUse(WeaponClass weapon) {
        int most = weapon.flags().lacks(WeaponFlag.SecondaryFire) ? 1 : 2;
        int count = Math.min(most, Math.max(0, weapon.firingModeCount().or(most)));
        return weapon.firingModes()
                .subList(0, Math.min(count, weapon.firingModes().size()));
    }

    public static Optional<FiringMode> primary(WeaponClass weapon) {
        return inUse(weapon).stream().findFirst();
    }

    public static boolean hasSwitcher(WeaponClass weapon) {
        return weapon.flags().has(WeaponFlag.StunSwitcher) || weapon.flags().has(WeaponFlag.KnockdownSwitcher);
    }
}
