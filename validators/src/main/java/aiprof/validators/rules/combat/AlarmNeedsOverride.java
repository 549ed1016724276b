package aiprof.validators.rules.combat;

import aiprof.model.game.MeleeOverride;
import aiprof.model.game.NoGunBehavior;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.combat.CombatSettings;
import aiprof.model.workspace.Scope;
import aiprof.validators.facts.Behaviors;
import aiprof.validators.rule.ProfileRule;
import aiprof.validators.rule.Reporter;
import java.util.Set;

/** An unarmed AI running for an alarm reportedly gets stuck unless its melee override is range-based. */
public final class AlarmNeedsOverride extends ProfileRule<CombatProfile> {
    private static final Set<MeleeOverride> STICKING =
            Set.of(MeleeOverride.None, MeleeOverride.IfPunched, MeleeOverride.Cancelled);

    public AlarmNeedsOverride() {
        super("alarm-needs-override", CombatProfile.class);
    }

    @Override
    protected void check(CombatProfile profile, Scope scope, Reporter reporter) {
        CombatSettings combat = profile.combat();
        if (combat.noGunBehavior().is(NoGunBehavior.RunForAlarm)
                && combat.meleeOverride().isIn(STICKING)
                && !Behaviors.GUNFIGHT.isAbsentFrom(profile)) {
            reporter.warning(
                            combat.noGunBehavior(),
                            "With RunForAlarm and MeleeOverride %s, an unarmed AI is reported to get stuck instead of running for the alarm.",
                            combat.meleeOverride())
                    .alsoAt(combat.meleeOverride(), "this does not go by range")
                    .help("Set MeleeOverride to ShortRange or MediumRange. With AlwaysMelee it never starts the run.");
        }
    }
}
