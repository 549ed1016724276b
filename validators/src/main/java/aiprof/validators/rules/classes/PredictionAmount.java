package aiprof.validators.rules.classes;

import aiprof.model.field.FloatValue;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;

/** Checks {@code PredictAmount}, the fraction of the full lead by which an AI aims ahead of its target. */
public final class PredictionAmount extends ProfileRule<CharacterClass> {
    private static final float LEAST = 0.5f;
    private static final float MOST = 1.5f;
    private static final String ADVICE =
            "Write 1 for the full lead. To make the AI miss on purpose, raise ShotGroupError.";

    @Override
    protected void check(CharacterClass character, ReferenceScope scope, FindingCollector collector) {
        FloatValue amount = character.ai().targeting().predictAmount();
        if (amount.isBelow(0)) {
            collector
                    .error(amount, "PredictAmount %s is negative, so the AI aims behind a moving target.", amount)
                    .help(ADVICE);
        } else if (amount.isOutside(LEAST, MOST)) {
            collector
                    .warning(
                            amount,
                            "PredictAmount %s gives %s%% of the right lead, so shots pass %s a moving target.",
                            amount,
                            100 * amount.orNaN(),
                            amount.isBelow(1) ? "behind" : "ahead of")
                    .help(ADVICE);
        }
    }
}
