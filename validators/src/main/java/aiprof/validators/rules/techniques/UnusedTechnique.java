package aiprof.validators.rules.techniques;

import aiprof.validators.facts.Flaw;
import aiprof.validators.facts.Plan;
import aiprof.validators.rule.Reporter;
import aiprof.validators.rule.TechniqueRule;

/** A technique with no moves or no weight. */
public final class UnusedTechnique extends TechniqueRule {

    public UnusedTechnique() {
        super("unused-technique");
    }

    @Override
    protected void check(Plan plan, Reporter reporter) {
        if (plan.flaw() == Flaw.EMPTY) {
            reporter.warning(plan.culprit(), "Technique %s has no moves, so it is never chosen.", plan.technique())
                    .help("Add a move, or delete the technique.");
        } else if (plan.flaw() == Flaw.SWITCHED_OFF) {
            reporter.note(plan.culprit(), "Technique %s has Weight 0, so it is never chosen.", plan.technique())
                    .help(
                            "Raise the weight, unless it is switched off on purpose. It still counts towards the limit of 32.");
        }
    }
}
