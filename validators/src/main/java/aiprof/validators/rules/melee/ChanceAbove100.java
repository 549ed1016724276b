package aiprof.validators.rules.melee;

import aiprof.model.field.IntValue;
import aiprof.model.profile.melee.DodgeChance;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;
import java.util.List;

/** Reports percentages above 100, which Easy's difficulty factors scale back below 100. */
public final class ChanceAbove100 extends ProfileRule<MeleeProfile> {
    private static final String ADVICE = "Write 100 or less, unless it should stay as strong on Easy.";

    @Override
    protected void check(MeleeProfile profile, ReferenceScope scope, FindingCollector collector) {
        DodgeChance dodge = profile.dodge();
        for (IntValue chance : List.of(
                profile.notice(),
                dodge.base(),
                profile.blockSkill().single(),
                profile.blockSkill().group())) {
            if (chance.isAbove(100)) {
                collector
                        .note(
                                chance,
                                "%s %s is above 100. That matters only on Easy, which scales it down.",
                                chance.tag(),
                                chance)
                        .help(ADVICE);
            }
        }
        double sum = dodge.base().orNaN() + dodge.extra().orNaN();
        if (sum > 100 && dodge.base().isAtMost(100)) {
            collector
                    .note(
                            dodge.extra(),
                            "Base %s and Extra %s add up to %s. What is above 100 matters only on Easy, which scales it down.",
                            dodge.base(),
                            dodge.extra(),
                            sum)
                    .help(ADVICE);
        }
    }
}
