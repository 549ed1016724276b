package aiprof.validators.rules.techniques;

import aiprof.model.moves.ZeroReason;
import aiprof.validators.facts.Flaw;
import aiprof.validators.facts.Plan;
import aiprof.validators.rule.Reporter;
import aiprof.validators.rule.TechniqueRule;

/** A {@code Position} move that makes its technique's weight 0. */
public final class PointlessPosition extends TechniqueRule {

    public PointlessPosition() {
        super("pointless-position");
    }

    @Override
    protected void check(Plan plan, Reporter reporter) {
        if (plan.flaw() != Flaw.POINTLESS_POSITION) {
            return;
        }
        if (plan.check().never(plan.branch()).orElseThrow().reason() == ZeroReason.SECOND_POSITION) {
            reporter.warning(
                            plan.culprit(),
                            "In technique %s, the run-in %s follows another Position. The technique is never chosen.",
                            plan.technique(),
                            plan.culprit())
                    .help("Make the run-in the first Position. It starts from any stance.");
        } else {
            reporter.warning(
                            plan.culprit(),
                            "In technique %s, %s leads to no attack or throw. The technique is never chosen (NOATTACKNOTHROW in the game's debug display).",
                            plan.technique(),
                            plan.culprit())
                    .help(
                            "Add an Attack or Throw after it. To move without attacking, use a Maneuver such as Advance.");
        }
    }
}
