package aiprof.validators.rules.melee;

import aiprof.model.profile.melee.Dodge;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.value.IntValue;
import aiprof.model.workspace.Scope;
import aiprof.validators.rule.ProfileRule;
import aiprof.validators.rule.Reporter;
import java.util.List;

/** Reports percentages above 100, which Easy's difficulty factors scale back below 100. */
public final class ChanceAbove100 extends ProfileRule<MeleeProfile> {
    private static final String ADVICE = "Write 100 or less, unless it should stay as strong on Easy.";

    public ChanceAbove100() {
        super("chance-above-100", MeleeProfile.class);
    }

    @Override
    protected void check(MeleeProfile profile, Scope scope, Reporter reporter) {
        Dodge dodge = profile.dodge();
        for (IntValue chance : List.of(
                profile.notice(),
                dodge.base(),
                profile.blockSkill().single(),
                profile.blockSkill().group())) {
            if (chance.isAbove(100)) {
                reporter.note(
                                chance,
                                "%s %s is above 100. That matters only on Easy, which scales it down.",
                                chance.tag(),
                                chance)
                        .help(ADVICE);
            }
        }
        double sum = dodge.base().orNaN() + dodge.extra().orNaN();
        if (sum > 100 && dodge.base().isAtMost(100)) {
            reporter.note(
                            dodge.extra(),
                            "Base %s and Extra %s add up to %s. What is above 100 matters only on Easy, which scales it down.",
                            dodge.base(),
                            dodge.extra(),
                            sum)
                    .help(ADVICE);
        }
    }
}
