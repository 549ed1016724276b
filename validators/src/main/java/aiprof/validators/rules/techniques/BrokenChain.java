package aiprof.validators.rules.techniques;

import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.TechniqueRule;
import aiprof.validators.rule.facts.AnalysedTechnique;
import aiprof.validators.rule.facts.TechniqueFlaw;

/** Moves that cannot follow each other. */
public final class BrokenChain extends TechniqueRule {

    public BrokenChain() {
        super("broken-chain");
    }

    @Override
    protected void check(AnalysedTechnique analysedTechnique, FindingCollector findingCollector) {
        if (analysedTechnique.flaw() == TechniqueFlaw.OPENS_WITH_FOLLOW_UP) {
            String openers = BrokenMoveMessages.openers(analysedTechnique
                    .check()
                    .moves()
                    .get(analysedTechnique.check().firstMove()));
            findingCollector
                    .error(
                            analysedTechnique.culprit(),
                            "Technique %s opens with %s, which can only follow %s. It is chosen, and then nearly always aborts.",
                            analysedTechnique.technique(),
                            analysedTechnique.culprit(),
                            openers)
                    .help("List every blow of the combo, with %s right before this one.", openers);
        } else if (analysedTechnique.flaw() == TechniqueFlaw.BROKEN_CHAIN) {
            BrokenMoveMessages why = BrokenMoveMessages.of(
                    analysedTechnique, analysedTechnique.check().broken().orElseThrow());
            findingCollector
                    .warning(
                            analysedTechnique.culprit(),
                            "In technique %s, %s. %s",
                            analysedTechnique.technique(),
                            why.cause(),
                            BrokenMoveMessages.effect(analysedTechnique))
                    .help(why.remedy());
        }
    }
}
