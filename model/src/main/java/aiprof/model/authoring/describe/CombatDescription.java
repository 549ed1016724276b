package aiprof.model.authoring.describe;

import static aiprof.model.authoring.describe.DescriptionValueFormatter.both;
import static aiprof.model.authoring.describe.DescriptionValueFormatter.human;
import static aiprof.model.authoring.describe.DescriptionValueFormatter.plain;

import aiprof.model.field.EnumValue;
import aiprof.model.profile.combat.AlarmSettings;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.combat.CombatSettings;
import aiprof.model.profile.combat.PanicSettings;
import aiprof.model.profile.combat.RangeBehaviors;
import aiprof.model.profile.game.CombatBehavior;
import aiprof.model.profile.game.MeleeOverride;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Describes a combat profile. */
final class CombatDescription {
    private CombatDescription() {}

    static List<DescriptionSection> of(CombatProfile profile) {
        CombatSettings combat = profile.combat();
        AlarmSettings alarm = profile.alarm();
        PanicSettings panic = profile.panic();
        return List.of(
                DescriptionSection.facts("Profile")
                        .row("CombatId", plain(profile.combatId()))
                        .row(
                                "Melee override",
                                plain(combat.meleeOverride()) + ", when unarmed or too close for its weapon")
                        .row("Without a gun", plain(combat.noGunBehavior()))
                        .row("Pursues", "up to " + both(combat.pursuitDistance(), "any distance"))
                        .row(
                                "Alarm",
                                "runs up to " + both(alarm.searchDistance())
                                        + " to a console, and ignores enemies beyond "
                                        + both(alarm.enemyIgnoreDistance()))
                        .row(
                                "Panics",
                                human(panic.sight()) + " if hurt, " + human(panic.melee()) + " on sight, "
                                        + human(panic.gunFire()) + " at gunfire, " + human(panic.hurt())
                                        + " at melee (non-combatants only)"),
                ranges(profile, true));
    }

    /** For a character without a gun, the behaviours that shoot give way to what it does instead. */
    static DescriptionSection ranges(CombatProfile profile, boolean armed) {
        RangeBehaviors slots = profile.behaviors();
        String near = human(profile.combat().shortRange());
        String far = human(profile.combat().mediumRange());
        Function<Integer, Optional<String>> instead =
                band -> armed ? Optional.empty() : Optional.of(withoutGun(profile.combat(), band));
        return DescriptionSection.table(
                        "At each range", "Range", "On the first approach", "Once the enemy has been nearer")
                .row(
                        "beyond " + far,
                        doing(slots.longRange(), instead.apply(2)),
                        doing(slots.longRetreat(), instead.apply(2)))
                .row(
                        near + " to " + far,
                        doing(slots.mediumRange(), instead.apply(1)),
                        doing(slots.mediumRetreat(), instead.apply(1)))
                .row(
                        "within " + near,
                        doing(slots.shortRange(), instead.apply(0)),
                        doing(slots.shortRange(), instead.apply(0)));
    }

    /** The band is 0 for short range, 1 for medium and 2 for long. */
    private static String withoutGun(CombatSettings combat, int band) {
        EnumValue<MeleeOverride> override = combat.meleeOverride();
        if (override.is(MeleeOverride.AlwaysMelee)
                || (override.is(MeleeOverride.MediumRange) && band <= 1)
                || (override.is(MeleeOverride.ShortRange) && band == 0)) {
            return "hand to hand";
        }
        String punched = override.is(MeleeOverride.IfPunched) ? ", until punched" : "";
        return combat.noGunBehavior()
                .constant()
                .map(behavior -> switch (behavior) {
                    case Melee -> "hand to hand";
                    case Retreat -> "retreats" + punched;
                    case RunForAlarm -> "runs for a console" + punched;
                })
                .orElse("has no gun");
    }

    private static String doing(EnumValue<CombatBehavior> slot, Optional<String> withoutGun) {
        boolean needsGun = slot.is(CombatBehavior.None)
                || slot.is(CombatBehavior.HoldAndFire)
                || slot.is(CombatBehavior.FiringCharge);
        return plain(slot)
                + slot.constant()
                        .map(behavior ->
                                ": " + withoutGun.filter(unused -> needsGun).orElse(meaning(behavior)))
                        .orElse("");
    }

    private static String meaning(CombatBehavior behavior) {
        return switch (behavior) {
            case None, HoldAndFire, BarabasShoot -> "stands and shoots";
            case Stare -> "only watches";
            case FiringCharge -> "runs in, shooting";
            case Melee, BarabasMelee, SuperNinjaMelee, MutantMuroMelee -> "hand to hand";
            case BarabasAdvance -> "walks in, lobbing";
            case SuperNinjaFireball -> "throws fireballs";
            case SuperNinjaAdvance -> "teleports in";
            case RunForAlarm -> "runs for a console";
            case MuroThunderbolt -> "channels lightning";
        };
    }
}
