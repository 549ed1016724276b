package aiprof.validators.rules.combat;

import aiprof.model.field.FloatValue;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;

/** Checks the distances at which an AI interrupts and resumes its run to an alarm. */
public final class AlarmDistances extends ProfileRule<CombatProfile> {

    public AlarmDistances() {
        super("alarm-distances", CombatProfile.class);
    }

    @Override
    protected void check(CombatProfile profile, ReferenceScope scope, FindingCollector findingCollector) {
        FloatValue attack = profile.alarm().enemyAttackDistance();
        FloatValue ignore = profile.alarm().enemyIgnoreDistance();
        if (attack.isAbove(ignore) && ignore.isAtLeast(0)) {
            findingCollector
                    .warning(
                            attack,
                            "EnemyAttackDistance %s is above EnemyIgnoreDistance %s. An alarm runner ignores every enemy beyond %s, so the rest of the distance never counts.",
                            attack,
                            ignore,
                            ignore)
                    .alsoAt(ignore, "enemies beyond this are ignored")
                    .help("Keep it at %s or less. With 0, only damage interrupts the run.", ignore);
        }
    }
}
