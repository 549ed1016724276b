package aiprof.model.authoring.describe;

import static aiprof.model.authoring.describe.ValuePhrases.both;
import static aiprof.model.authoring.describe.ValuePhrases.human;
import static aiprof.model.authoring.describe.ValuePhrases.plain;

import aiprof.model.field.EnumValue;
import aiprof.model.profile.combat.AlarmSettings;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.combat.CombatSettings;
import aiprof.model.profile.combat.PanicSettings;
import aiprof.model.profile.combat.RangeBehaviors;
import aiprof.model.profile.game.CombatBehavior;
import java.util.List;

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
                ranges(profile));
    }

    static DescriptionSection ranges(CombatProfile profile) {
        RangeBehaviors slots = profile.behaviors();
        String near = human(profile.combat().shortRange());
        String far = human(profile.combat().mediumRange());
        return DescriptionSection.table(
                        "At each range", "Range", "On the first approach", "Once the enemy has been nearer")
                .row("beyond " + far, doing(slots.longRange()), doing(slots.longRetreat()))
                .row(near + " to " + far, doing(slots.mediumRange()), doing(slots.mediumRetreat()))
                .row("within " + near, doing(slots.shortRange()), doing(slots.shortRange()));
    }

    private static String doing(EnumValue<CombatBehavior> slot) {
        return plain(slot)
                + slot.constant().map(behavior -> ": " + meaning(behavior)).orElse("");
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
