package aiprof.validators.rules.combat;

import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.combat.CombatSettings;
import aiprof.model.profile.game.MeleeOverride;
import aiprof.model.profile.game.NoGunBehavior;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;
import aiprof.validators.rule.facts.CombatBehaviorGroups;
import java.util.Set;

/** An unarmed AI running for an alarm reportedly gets stuck unless its melee override is range-based. */
public final class AlarmNeedsOverride extends ProfileRule<CombatProfile> {
    private static final Set<MeleeOverride> STICKING =
            Set.of(MeleeOverride.None, MeleeOverride.IfPunched, MeleeOverride.Cancelled);

    public AlarmNeedsOverride() {
        super("alarm-needs-override", CombatProfile.class);
    }

    @Override
    protected void check(CombatProfile profile, ReferenceScope scope, FindingCollector findingCollector) {
        CombatSettings combat = profile.combat();
        if (combat.noGunBehavior().is(NoGunBehavior.RunForAlarm)
                && combat.meleeOverride().isIn(STICKING)
                && !CombatBehaviorGroups.GUNFIGHT.isAbsentFrom(profile)) {
            findingCollector
                    .warning(
                            combat.noGunBehavior(),
                            "With RunForAlarm and MeleeOverride %s, an unarmed AI is reported to get stuck instead of running for the alarm.",
                            combat.meleeOverride())
                    .alsoAt(combat.meleeOverride(), "this does not go by range")
                    .help("Set MeleeOverride to ShortRange or MediumRange. With AlwaysMelee it never starts the run.");
        }
    }
}
