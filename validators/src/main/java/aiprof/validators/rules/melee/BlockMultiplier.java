package aiprof.validators.rules.melee;

import aiprof.model.field.FloatValue;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;
import aiprof.validators.rule.facts.TechniqueQueries;

/** Reports block multipliers that rule out whole families of attacks or make them dominate. */
public final class BlockMultiplier extends ProfileRule<MeleeProfile> {
    private static final int HIGHEST_PLAUSIBLE = 10;

    @Override
    protected void check(MeleeProfile profile, ReferenceScope scope, FindingCollector collector) {
        for (FloatValue multiplier : TechniqueQueries.blockMultipliers(profile)) {
            if (multiplier.is(0) && multiplier.equals(profile.notBlocked())) {
                collector
                        .warning(
                                multiplier,
                                "NotBlocked is 0, so the AI never strikes a target that cannot block. It can only throw it.")
                        .help("It multiplies the weight of attacks on an open target. The usual value is 2.");
            } else if (multiplier.is(0)) {
                collector
                        .warning(
                                multiplier,
                                "%s is 0, so the AI never chooses an attack that it applies to.",
                                multiplier.tag())
                        .help("It multiplies their weights: write a small number, such as 0.2, to make them rare.");
            } else if (multiplier.isAbove(HIGHEST_PLAUSIBLE)) {
                collector
                        .warning(
                                multiplier,
                                "%s is a multiplier, not a percentage. With %s, the attacks that it applies to crowd out all others.",
                                multiplier.tag(),
                                multiplier)
                        .help("The usual values are 0.5 to 2.");
            }
        }
    }
}
