package aiprof.validators.rules.melee;

import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;

/** An AI that never reacts to an attack. */
public final class NeverNotices extends ProfileRule<MeleeProfile> {
    @Override
    protected void check(MeleeProfile profile, ReferenceScope scope, FindingCollector collector) {
        if (profile.notice().is(0)) {
            collector
                    .warning(
                            profile.notice(),
                            "Notice is 0, so the AI never dodges and never takes guard. It blocks only when it happens to stand ready.")
                    .help("Retail profiles have 100. To weaken the defence, lower Dodge and BlockSkill instead.");
        }
    }
}
