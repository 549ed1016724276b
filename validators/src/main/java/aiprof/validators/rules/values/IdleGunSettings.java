package aiprof.validators.rules.values;

import aiprof.model.game.MeleeOverride;
import aiprof.model.game.NoGunBehavior;
import aiprof.model.game.WeaponFlag;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.weapon.FiringMode;
import aiprof.model.profile.weapon.Weapon;
import aiprof.model.value.EnumValue;
import aiprof.model.value.FlagsValue;
import aiprof.model.value.FloatValue;
import aiprof.model.value.IntValue;
import aiprof.model.value.Value;
import aiprof.validators.facts.Behaviors;
import aiprof.validators.facts.FiringModes;
import java.util.List;
import java.util.function.Function;

/** Finds weapon and combat profile settings that have no effect because of other settings. */
final class IdleGunSettings {
    private static final int DECISION_FRAMES = 5;

    private IdleGunSettings() {}

    static void check(Weapon weapon, Mentions mentions) {
        List<FiringMode> modes = FiringModes.inUse(weapon);
        for (FiringMode mode : modes) {
            if (mode.projectileGravity().isNot(0) && mode.projectileSpeed().isAtMost(0)) {
                mentions.idle(
                        mode.projectileGravity(),
                        "ProjectileGravity does nothing without a ProjectileSpeed, so the AI aims straight.",
                        "Write the launch speed in ProjectileSpeed.",
                        mode.projectileSpeed());
            }
        }
        FiringModes.primary(weapon).ifPresent(mode -> checkSwitchers(weapon, mode.fightTimer(), mentions));
        if (modes.size() > 1) {
            for (Function<FiringMode, FloatValue> field : List.<Function<FiringMode, FloatValue>>of(
                    FiringMode::fireSpreadLength, FiringMode::fireSpreadWidth, FiringMode::fireSpreadSkew)) {
                FloatValue second = field.apply(modes.get(1));
                if (second.isNot(field.apply(modes.get(0)).orNaN())) {
                    mentions.idle(
                            second,
                            "The second firing mode's " + second.tag()
                                    + " is ignored. The spread always has the first mode's values.",
                            "Change it in the first mode.");
                }
            }
        }
    }

    static void check(CombatProfile profile, Mentions mentions) {
        EnumValue<NoGunBehavior> noGun = profile.combat().noGunBehavior();
        EnumValue<MeleeOverride> override = profile.combat().meleeOverride();
        if (!noGun.isNot(NoGunBehavior.Melee)) {
            return;
        }
        if (Behaviors.GUNFIGHT.isAbsentFrom(profile)) {
            mentions.idle(
                    noGun,
                    "NoGunBehavior " + noGun + " is never consulted, because no slot has HoldAndFire or FiringCharge.",
                    "Use one of those behaviours, or RunForAlarm as a behaviour.",
                    profile.behaviors().slots().toArray(Value[]::new));
        } else if (override.is(MeleeOverride.AlwaysMelee)) {
            mentions.idle(
                    noGun,
                    "NoGunBehavior " + noGun
                            + " never applies, because MeleeOverride AlwaysMelee comes first. The AI does not fetch a gun either.",
                    "Set MeleeOverride to ShortRange or MediumRange.",
                    override);
        }
    }

    private static void checkSwitchers(Weapon weapon, IntValue timer, Mentions mentions) {
        FlagsValue<WeaponFlag> flags = weapon.flags();
        if (FiringModes.hasSwitcher(weapon) && timer.isAtLeast(0) && timer.isBelow(DECISION_FRAMES)) {
            mentions.idle(
                    timer,
                    "FightTimer " + timer + " is rounded down to 0, so the weapon's switcher flag does nothing.",
                    "Write how many frames the AI should fight hand to hand, at least 5.",
                    flags);
        } else if (flags.isKnown() && !FiringModes.hasSwitcher(weapon) && timer.isAbove(0)) {
            mentions.idle(
                    timer,
                    "FightTimer does nothing without the flag StunSwitcher or KnockdownSwitcher.",
                    "Add one of them, or write 0.",
                    flags);
        }
        if (flags.has(WeaponFlag.StunSwitcher) && flags.has(WeaponFlag.KnockdownSwitcher)) {
            mentions.idle(
                    flags,
                    "KnockdownSwitcher adds nothing to StunSwitcher, which covers a fallen enemy too.",
                    "Keep only one of them.");
        }
    }
}
