package aiprof.validators.rules.melee;

import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.melee.Technique;
import aiprof.model.profile.melee.TechniqueBranch;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;
import java.util.List;
import java.util.stream.Stream;

/** The wiki gives a limit of 32 techniques per profile, but the limit is per list. */
public final class TechniqueLimitPerList extends ProfileRule<MeleeProfile> {
    @Override
    protected void check(MeleeProfile profile, ReferenceScope scope, FindingCollector collector) {
        List<Technique> all = profile.techniques();
        boolean eachFits = Stream.of(TechniqueBranch.values())
                .allMatch(branch -> profile.techniques(branch).size() <= TooManyTechniques.LIMIT);
        if (all.size() > TooManyTechniques.LIMIT && eachFits) {
            collector
                    .note(
                            all.get(TooManyTechniques.LIMIT),
                            "%s has %s techniques in all (%s + %s + %s). That is safe: the limit of 32 is per list, not per profile.",
                            profile,
                            all.size(),
                            profile.attacks().size(),
                            profile.evades().size(),
                            profile.maneuvers().size())
                    .help("Keep each of Attacks, Evades and Maneuvers at 32 or fewer.");
        }
    }
}
