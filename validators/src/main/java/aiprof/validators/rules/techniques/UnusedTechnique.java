package aiprof.validators.rules.techniques;

import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.TechniqueRule;
import aiprof.validators.rule.facts.AnalysedTechnique;
import aiprof.validators.rule.facts.TechniqueFlaw;

/** A technique with no moves or no weight. */
public final class UnusedTechnique extends TechniqueRule {
    @Override
    protected void check(AnalysedTechnique technique, FindingCollector collector) {
        if (technique.flaw() == TechniqueFlaw.EMPTY) {
            collector
                    .warning(
                            technique.culprit(),
                            "Technique %s has no moves, so it is never chosen.",
                            technique.technique())
                    .help("Add a move, or delete the technique.");
        } else if (technique.flaw() == TechniqueFlaw.SWITCHED_OFF) {
            collector
                    .note(
                            technique.culprit(),
                            "Technique %s has Weight 0, so it is never chosen.",
                            technique.technique())
                    .help(
                            "Raise the weight, unless it is switched off on purpose. It still counts towards the limit of 32.");
        }
    }
}
