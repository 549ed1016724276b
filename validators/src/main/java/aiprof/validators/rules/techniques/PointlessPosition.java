package aiprof.validators.rules.techniques;

import aiprof.model.mechanics.moves.ZeroWeightReason;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.TechniqueRule;
import aiprof.validators.rule.facts.AnalysedTechnique;
import aiprof.validators.rule.facts.TechniqueFlaw;

/** A {@code Position} move that makes its technique's weight 0. */
public final class PointlessPosition extends TechniqueRule {
    @Override
    protected void check(AnalysedTechnique technique, FindingCollector collector) {
        if (technique.flaw() != TechniqueFlaw.POINTLESS_POSITION) {
            return;
        }
        if (technique.check().never(technique.branch()).orElseThrow().reason() == ZeroWeightReason.SECOND_POSITION) {
            collector
                    .warning(
                            technique.culprit(),
                            "In technique %s, the run-in %s follows another Position. The technique is never chosen.",
                            technique.technique(),
                            technique.culprit())
                    .help("Make the run-in the first Position. It starts from any stance.");
        } else {
            collector
                    .warning(
                            technique.culprit(),
                            "In technique %s, %s leads to no attack or throw. The technique is never chosen (NOATTACKNOTHROW in the game's debug display).",
                            technique.technique(),
                            technique.culprit())
                    .help(
                            "Add an Attack or Throw after it. To move without attacking, use a Maneuver such as Advance.");
        }
    }
}
