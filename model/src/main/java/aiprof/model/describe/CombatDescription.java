package aiprof.model.describe;

import static aiprof.model.describe.Phrases.both;
import static aiprof.model.describe.Phrases.human;
import static aiprof.model.describe.Phrases.plain;

import aiprof.model.game.CombatBehavior;
import aiprof.model.profile.combat.Alarm;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.combat.CombatSettings;
import aiprof.model.profile.combat.Panic;
import aiprof.model.profile.combat.RangeBehaviors;
import aiprof.model.value.EnumValue;
import java.util.List;

/** Describes a combat profile. */
final class CombatDescription {
    private CombatDescription() {}

    static List<Section> of(CombatProfile profile) {
        CombatSettings combat = profile.combat();
        Alarm alarm = profile.alarm();
        Panic panic = profile.panic();
        return List.of(
                Section.facts("Profile")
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

    static Section ranges(CombatProfile profile) {
        RangeBehaviors slots = profile.behaviors();
        String near = human(profile.combat().shortRange());
        String far = human(profile.combat().mediumRange());
        return Section.table("At each range", "Range", "On the first approach", "Once the enemy has been nearer")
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
