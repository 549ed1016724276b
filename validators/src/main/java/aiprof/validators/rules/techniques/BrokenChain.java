package aiprof.validators.rules.techniques;

import aiprof.validators.facts.Flaw;
import aiprof.validators.facts.Plan;
import aiprof.validators.rule.Reporter;
import aiprof.validators.rule.TechniqueRule;

/** Moves that cannot follow each other. */
public final class BrokenChain extends TechniqueRule {

    public BrokenChain() {
        super("broken-chain");
    }

    @Override
    protected void check(Plan plan, Reporter reporter) {
        if (plan.flaw() == Flaw.OPENS_WITH_FOLLOW_UP) {
            String openers =
                    BrokenMove.openers(plan.check().moves().get(plan.check().firstMove()));
            reporter.error(
                            plan.culprit(),
                            "Technique %s opens with %s, which can only follow %s. It is chosen, and then nearly always aborts.",
                            plan.technique(),
                            plan.culprit(),
                            openers)
                    .help("List every blow of the combo, with %s right before this one.", openers);
        } else if (plan.flaw() == Flaw.BROKEN_CHAIN) {
            BrokenMove why = BrokenMove.of(plan, plan.check().broken().orElseThrow());
            reporter.warning(
                            plan.culprit(),
                            "In technique %s, %s. %s",
                            plan.technique(),
                            why.cause(),
                            BrokenMove.effect(plan))
                    .help(why.remedy());
        }
    }
}
