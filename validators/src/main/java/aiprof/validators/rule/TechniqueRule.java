package aiprof.validators.rule;

import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.workspace.Scope;
import aiprof.validators.facts.Plan;

/** A rule that looks at each technique of each melee profile. */
public abstract class TechniqueRule extends ProfileRule<MeleeProfile> {
    protected TechniqueRule(String id) {
        super(id, MeleeProfile.class);
    }

    protected abstract void check(Plan plan, Reporter reporter);

    @Override
    protected final void check(MeleeProfile profile, Scope scope, Reporter reporter) {
        Plan.of(profile, scope).forEach(plan -> check(plan, reporter));
    }
}
