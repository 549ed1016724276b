package aiprof.validators.rules.melee;

import aiprof.model.game.TechniqueFlag;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.melee.Technique;
import aiprof.model.source.Words;
import aiprof.model.workspace.Scope;
import aiprof.validators.facts.Plan;
import aiprof.validators.rule.ProfileRule;
import aiprof.validators.rule.Reporter;
import aiprof.validators.rule.Wording;
import java.util.List;

/** Combos that play to their end after a miss. They are common, so a profile gets one note. */
public final class BlindCombo extends ProfileRule<MeleeProfile> {
    private static final int MOST_NAMED = 3;

    public BlindCombo() {
        super("blind-combo", MeleeProfile.class);
    }

    @Override
    protected void check(MeleeProfile profile, Scope scope, Reporter reporter) {
        List<Technique> blind = Plan.of(profile, scope).stream()
                .filter(plan -> plan.isSoundAttack() && plan.attackCount() > 1)
                .map(Plan::technique)
                .filter(technique -> technique.flags().lacks(TechniqueFlag.Interruptible))
                .toList();
        if (!blind.isEmpty()) {
            List<String> names = blind.stream()
                    .map(technique -> Wording.fill("%s", technique))
                    .toList();
            reporter.note(
                            blind.get(0).flags(),
                            "Without Interruptible, the AI finishes %s even after a miss, with no defence.",
                            Words.shortList(names, "and", MOST_NAMED))
                    .help("Add the flag Interruptible to stop a combo that would miss.");
        }
    }
}
