package aiprof.simulator.mind.oni;

import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.combat.CombatSettings;
import aiprof.model.profile.combat.RangeBehaviors;
import aiprof.model.profile.game.CombatBehavior;
import aiprof.model.profile.game.MeleeOverride;
import aiprof.model.profile.game.NoGunBehavior;
import aiprof.simulator.world.gun.ProfileValueReader;
import java.util.List;
import java.util.stream.Stream;

/**
 * A combat profile.
 *
 * @param behaviors for long, medium and short range, then medium and long retreat
 * @param pursuitDistance infinite where there is no limit
 */
record CompiledCombatProfile(
        List<CombatBehavior> behaviors,
        double shortRange,
        double mediumRange,
        MeleeOverride meleeOverride,
        NoGunBehavior noGun,
        double pursuitDistance,
        PanicTimes panic,
        AlarmRules alarm) {
    /** The frames for which a non-combatant cowers, named for what actually triggers each. */
    record PanicTimes(int heardMelee, int heardGunfire, int sawEnemy, int hurt) {}

    /** When an alarm runner breaks off to fight, and for how many frames; 0 is no limit. */
    record AlarmRules(
            double searchDistance,
            double ignoreDistance,
            double attackDistance,
            int damageThreshold,
            int fightFrames,
            boolean fightsWhenKnockedDown) {}

    static CompiledCombatProfile of(CombatProfile profile) {
        RangeBehaviors slots = profile.behaviors();
        CombatSettings settings = profile.combat();
        var panic = profile.panic();
        var alarm = profile.alarm();
        double pursuitDistance = settings.pursuitDistance().or(0);
        return new CompiledCombatProfile(
                Stream.of(
                                slots.longRange(),
                                slots.mediumRange(),
                                slots.shortRange(),
                                slots.mediumRetreat(),
                                slots.longRetreat())
                        .map(slot -> slot.or(CombatBehavior.None))
                        .toList(),
                settings.shortRange().or(0),
                settings.mediumRange().or(0),
                settings.meleeOverride().or(MeleeOverride.None),
                settings.noGunBehavior().or(NoGunBehavior.Melee),
                pursuitDistance == 0 ? Double.POSITIVE_INFINITY : pursuitDistance,
                new PanicTimes(
                        ProfileValueReader.count(panic.hurt()),
                        ProfileValueReader.count(panic.gunFire()),
                        ProfileValueReader.count(panic.melee()),
                        ProfileValueReader.count(panic.sight())),
                new AlarmRules(
                        alarm.searchDistance().or(0),
                        alarm.enemyIgnoreDistance().or(0),
                        alarm.enemyAttackDistance().or(0),
                        ProfileValueReader.count(alarm.damageThreshold()),
                        ProfileValueReader.count(alarm.fightTimer()),
                        profile.fightsBackWhenKnockedDown()));
    }
}
