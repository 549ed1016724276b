package aiprof.validators.rules.techniques;

import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.TechniqueRule;
import aiprof.validators.rule.facts.AnalysedTechnique;
import aiprof.validators.rule.facts.TechniqueFlaw;

/** Moves that cannot follow each other. */
public final class BrokenChain extends TechniqueRule {
    @Override
    protected void check(AnalysedTechnique technique, FindingCollector collector) {
        if (technique.flaw() == TechniqueFlaw.OPENS_WITH_FOLLOW_UP) {
            String openers = BrokenMoveMessages.openers(
                    technique.check().moves().get(technique.check().firstMove()));
            collector
                    .error(
                            technique.culprit(),
                            "Technique %s opens with %s, which can only follow %s. It is chosen, and then nearly always aborts.",
                            technique.technique(),
                            technique.culprit(),
                            openers)
                    .help("List every blow of the combo, with %s right before this one.", openers);
        } else if (technique.flaw() == TechniqueFlaw.BROKEN_CHAIN) {
            BrokenMoveMessages why =
                    BrokenMoveMessages.of(technique, technique.check().broken().orElseThrow());
            collector
                    .warning(
                            technique.culprit(),
                            "In technique %s, %s. %s",
                            technique.technique(),
                            why.cause(),
                            BrokenMoveMessages.effect(technique))
                    .help(why.remedy());
        }
    }
}
