package aiprof.validators.rule;

import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.facts.AnalysedTechnique;

/** A rule that looks at each technique of each melee profile. */
public abstract class TechniqueRule extends ProfileRule<MeleeProfile> {
    protected abstract void check(AnalysedTechnique technique, FindingCollector collector);

    @Override
    protected final void check(MeleeProfile profile, ReferenceScope scope, FindingCollector collector) {
        AnalysedTechnique.of(profile, scope).forEach(technique -> check(technique, collector));
    }
}
