package aiprof.validators.rules.melee;

import aiprof.model.profile.game.TechniqueFlag;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.melee.Technique;
import aiprof.model.source.EnglishWords;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.MessageValueFormatter;
import aiprof.validators.rule.ProfileRule;
import aiprof.validators.rule.facts.AnalysedTechnique;
import java.util.List;

/** Combos that play to their end after a miss. They are common, so a profile gets one note. */
public final class BlindCombo extends ProfileRule<MeleeProfile> {
    private static final int MOST_NAMED = 3;

    @Override
    protected void check(MeleeProfile profile, ReferenceScope scope, FindingCollector collector) {
        List<Technique> blind = AnalysedTechnique.of(profile, scope).stream()
                .filter(analysed -> analysed.isSoundAttack() && analysed.attackCount() > 1)
                .map(AnalysedTechnique::technique)
                .filter(technique -> technique.flags().lacks(TechniqueFlag.Interruptible))
                .toList();
        if (!blind.isEmpty()) {
            List<String> names = blind.stream()
                    .map(technique -> MessageValueFormatter.fill("%s", technique))
                    .toList();
            collector
                    .note(
                            blind.get(0).flags(),
                            "Without Interruptible, the AI finishes %s even after a miss, with no defence.",
                            EnglishWords.shortList(names, "and", MOST_NAMED))
                    .help("Add the flag Interruptible to stop a combo that would miss.");
        }
    }
}
