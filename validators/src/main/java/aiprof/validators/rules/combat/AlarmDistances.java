package aiprof.validators.rules.combat;

import aiprof.model.field.FloatValue;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;

/** Checks the distances at which an AI interrupts and resumes its run to an alarm. */
public final class AlarmDistances extends ProfileRule<CombatProfile> {
    @Override
    protected void check(CombatProfile profile, ReferenceScope scope, FindingCollector collector) {
        FloatValue attack = profile.alarm().enemyAttackDistance();
        FloatValue ignore = profile.alarm().enemyIgnoreDistance();
        if (attack.isAbove(ignore) && ignore.isAtLeast(0)) {
            collector
                    .note(
                            attack,
                            "EnemyAttackDistance %s is above EnemyIgnoreDistance %s. An alarm runner breaks off for an enemy within %s, and then fights on until the enemy is beyond %s.",
                            attack,
                            ignore,
                            ignore,
                            attack)
                    .alsoAt(ignore, "the run is broken off within this")
                    .help("To have it run on as soon as the enemy is %s away, write %s or less.", ignore, ignore);
        }
    }
}
