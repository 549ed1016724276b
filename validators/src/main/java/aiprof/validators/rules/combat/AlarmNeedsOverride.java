package aiprof.validators.rules.combat;

import aiprof.model.field.FloatValue;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.combat.CombatSettings;
import aiprof.model.profile.game.MeleeOverride;
import aiprof.model.profile.game.NoGunBehavior;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;
import aiprof.validators.rule.facts.CombatBehaviorGroup;
import java.util.Set;

/** Reports an unarmed alarm runner whose melee override does not hold wherever an enemy breaks off its run. */
public final class AlarmNeedsOverride extends ProfileRule<CombatProfile> {
    private static final Set<MeleeOverride> NOT_BY_RANGE =
            Set.of(MeleeOverride.None, MeleeOverride.IfPunched, MeleeOverride.Cancelled);

    @Override
    protected void check(CombatProfile profile, ReferenceScope scope, FindingCollector collector) {
        CombatSettings combat = profile.combat();
        if (!combat.noGunBehavior().is(NoGunBehavior.RunForAlarm)
                || CombatBehaviorGroup.GUNFIGHT.isAbsentFrom(profile)) {
            return;
        }
        FloatValue attack = profile.alarm().enemyAttackDistance();
        if (combat.meleeOverride().isIn(NOT_BY_RANGE)) {
            collector
                    .warning(
                            combat.noGunBehavior(),
                            "With RunForAlarm and MeleeOverride %s, an unarmed AI that breaks off its run starts it again at once. It flips between the two, and does not fight.",
                            combat.meleeOverride())
                    .alsoAt(combat.meleeOverride(), "this does not go by range")
                    .help(remedy(combat, attack));
        } else if (combat.meleeOverride().is(MeleeOverride.ShortRange)) {
            checkRange(combat.shortRange(), combat, attack, collector);
        } else if (combat.meleeOverride().is(MeleeOverride.MediumRange)) {
            checkRange(combat.mediumRange(), combat, attack, collector);
        }
    }

    private static void checkRange(
            FloatValue range, CombatSettings combat, FloatValue attack, FindingCollector collector) {
        if (range.isBelow(attack) && range.isAtLeast(0)) {
            collector
                    .warning(
                            combat.meleeOverride(),
                            "The override holds only within %s %s, but an enemy breaks off the alarm run within EnemyAttackDistance %s. In between, an unarmed AI flips between running and combat, and does not fight.",
                            range.tag(),
                            range,
                            attack)
                    .alsoAt(attack, "the run is broken off within this")
                    .help(remedy(combat, attack));
        }
    }

    private static String remedy(CombatSettings combat, FloatValue attack) {
        if (combat.shortRange().isAtLeast(attack.orNaN())) {
            return "Set MeleeOverride to ShortRange, which covers EnemyAttackDistance.";
        }
        if (combat.mediumRange().isAtLeast(attack.orNaN())) {
            return "Set MeleeOverride to MediumRange, which covers EnemyAttackDistance.";
        }
        return "Set MeleeOverride to ShortRange or MediumRange, and keep EnemyAttackDistance within that range.";
    }
}
