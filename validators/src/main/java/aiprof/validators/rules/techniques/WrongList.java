package aiprof.validators.rules.techniques;

import aiprof.model.profile.melee.Branch;
import aiprof.validators.facts.Flaw;
import aiprof.validators.facts.Plan;
import aiprof.validators.rule.Reporter;
import aiprof.validators.rule.TechniqueRule;

/** A move in a list that cannot use it. */
public final class WrongList extends TechniqueRule {

    public WrongList() {
        super("wrong-list");
    }

    @Override
    protected void check(Plan plan, Reporter reporter) {
        if (plan.flaw() != Flaw.WRONG_LIST) {
            return;
        }
        String remedy =
                switch (plan.branch()) {
                    case ATTACK -> "Give the evade a technique of its own, in Evades.";
                    case EVADE -> "A technique in Evades must be exactly one Evade move.";
                    case MANEUVER -> "Maneuvers is only for waiting a turn. Move the technique to Attacks.";
                };
        reporter.warning(
                        plan.culprit(),
                        "Technique %s is in %s, where %s cannot be used%s. %s",
                        plan.technique(),
                        plan.branch().tag(),
                        plan.culprit(),
                        plan.branch() == Branch.EVADE && plan.culprit().node().index() > 0 ? " as a second move" : "",
                        BrokenMove.effect(plan))
                .help(remedy);
    }
}
