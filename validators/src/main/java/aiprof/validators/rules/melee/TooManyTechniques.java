package aiprof.validators.rules.melee;

import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.melee.Technique;
import aiprof.model.profile.melee.TechniqueBranch;
import aiprof.model.source.EnglishWords;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;
import java.util.List;

/** Reports a list of more than 32 techniques. The game crashes in its own warning about it. */
public final class TooManyTechniques extends ProfileRule<MeleeProfile> {
    static final int LIMIT = 32;

    @Override
    protected void check(MeleeProfile profile, ReferenceScope scope, FindingCollector collector) {
        for (TechniqueBranch branch : TechniqueBranch.values()) {
            List<Technique> techniques = profile.techniques(branch);
            if (techniques.size() > LIMIT) {
                Technique surplus = techniques.get(LIMIT);
                collector
                        .crash(
                                surplus,
                                "%s has %s techniques in %s, and the limit is 32. The game crashes when it first uses that list.",
                                profile,
                                techniques.size(),
                                branch.tag())
                        .help(
                                "Remove %s from %s. Technique %s is the 33rd.",
                                EnglishWords.count(techniques.size() - (long) LIMIT, "technique"),
                                branch.tag(),
                                surplus);
            }
        }
    }
}
