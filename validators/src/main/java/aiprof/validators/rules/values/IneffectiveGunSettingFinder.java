package aiprof.validators.rules.values;

import aiprof.model.field.EnumValue;
import aiprof.model.field.FieldValue;
import aiprof.model.field.FlagsValue;
import aiprof.model.field.FloatValue;
import aiprof.model.field.IntValue;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.game.MeleeOverride;
import aiprof.model.profile.game.NoGunBehavior;
import aiprof.model.profile.game.WeaponFlag;
import aiprof.model.profile.weapon.FiringMode;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.validators.rule.facts.CombatBehaviorGroup;
import aiprof.validators.rule.facts.UsableFiringModes;
import java.util.List;
import java.util.function.Function;

/** Finds weapon and combat profile settings that have no effect because of other settings. */
final class IneffectiveGunSettingFinder {
    private static final int DECISION_FRAMES = 5;

    private IneffectiveGunSettingFinder() {}

    static void check(WeaponClass weapon, IneffectiveSettingReporter notes) {
        List<FiringMode> modes = UsableFiringModes.inUse(weapon);
        for (FiringMode mode : modes) {
            if (mode.projectileGravity().isNot(0) && mode.projectileSpeed().isAtMost(0)) {
                notes.idle(
                        mode.projectileGravity(),
                        "ProjectileGravity does nothing without a ProjectileSpeed, so the AI aims straight.",
                        "Write the launch speed in ProjectileSpeed.",
                        mode.projectileSpeed());
            }
        }
        UsableFiringModes.primary(weapon).ifPresent(mode -> checkSwitchers(weapon, mode.fightTimer(), notes));
        if (modes.size() > 1) {
            for (Function<FiringMode, FloatValue> field : List.<Function<FiringMode, FloatValue>>of(
                    FiringMode::fireSpreadLength, FiringMode::fireSpreadWidth, FiringMode::fireSpreadSkew)) {
                FloatValue second = field.apply(modes.get(1));
                if (second.isNot(field.apply(modes.get(0)).orNaN())) {
                    notes.idle(
                            second,
                            "The second firing mode's " + second.tag()
                                    + " is ignored. The spread always has the first mode's values.",
                            "Change it in the first mode.");
                }
            }
        }
    }

    static void check(CombatProfile profile, IneffectiveSettingReporter notes) {
        EnumValue<NoGunBehavior> noGun = profile.combat().noGunBehavior();
        EnumValue<MeleeOverride> override = profile.combat().meleeOverride();
        if (!noGun.isNot(NoGunBehavior.Melee)) {
            return;
        }
        if (CombatBehaviorGroup.GUNFIGHT.isAbsentFrom(profile)) {
            notes.idle(
                    noGun,
                    "NoGunBehavior " + noGun + " is never consulted, because no slot has HoldAndFire or FiringCharge.",
                    "Use one of those behaviours, or RunForAlarm as a behaviour.",
                    profile.behaviors().slots().toArray(FieldValue[]::new));
        } else if (override.is(MeleeOverride.AlwaysMelee)) {
            notes.idle(
                    noGun,
                    "NoGunBehavior " + noGun
                            + " never applies, because MeleeOverride AlwaysMelee comes first. The AI does not fetch a gun either.",
                    "Set MeleeOverride to ShortRange or MediumRange.",
                    override);
        }
    }

    private static void checkSwitchers(WeaponClass weapon, IntValue timer, IneffectiveSettingReporter notes) {
        FlagsValue<WeaponFlag> flags = weapon.flags();
        if (UsableFiringModes.hasSwitcher(weapon) && timer.isAtLeast(0) && timer.isBelow(DECISION_FRAMES)) {
            notes.idle(
                    timer,
                    "FightTimer " + timer + " is rounded down to 0, so the weapon's switcher flag does nothing.",
                    "Write how many frames the AI should fight hand to hand, at least 5.",
                    flags);
        } else if (flags.isKnown() && !UsableFiringModes.hasSwitcher(weapon) && timer.isAbove(0)) {
            notes.idle(
                    timer,
                    "FightTimer does nothing without the flag StunSwitcher or KnockdownSwitcher.",
                    "Add one of them, or write 0.",
                    flags);
        }
        if (flags.has(WeaponFlag.StunSwitcher) && flags.has(WeaponFlag.KnockdownSwitcher)) {
            notes.idle(
                    flags,
                    "KnockdownSwitcher adds nothing to StunSwitcher, which covers a fallen enemy too.",
                    "Keep only one of them.");
        }
    }
}
