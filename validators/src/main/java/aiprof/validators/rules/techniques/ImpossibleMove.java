package aiprof.validators.rules.techniques;

import aiprof.model.profile.melee.ThrowMove;
import aiprof.validators.facts.Flaw;
import aiprof.validators.facts.Plan;
import aiprof.validators.rule.Reporter;
import aiprof.validators.rule.TechniqueRule;

/** Moves that OniSplit accepts, but that the game can never carry out. */
public final class ImpossibleMove extends TechniqueRule {

    public ImpossibleMove() {
        super("impossible-move");
    }

    @Override
    protected void check(Plan plan, Reporter reporter) {
        if (plan.flaw() != Flaw.IMPOSSIBLE_MOVE) {
            return;
        }
        if (plan.culprit() instanceof ThrowMove) {
            reporter.warning(
                            plan.culprit(),
                            "In technique %s, %s can never be carried out. The game chooses it only against a one-handed weapon, and performs it only against a two-handed one.",
                            plan.technique(),
                            plan.culprit())
                    .help("Use the disarm without Rif in its name, which takes pistols.");
        } else {
            reporter.warning(
                            plan.culprit(),
                            "In technique %s, %s can never be carried out, because no button input produces it. If it is chosen, the AI stalls with no defence.",
                            plan.technique(),
                            plan.culprit())
                    .help("Use another attack. The special moves are CS_P and CS_K, after the Position StartToCrouch.");
        }
    }
}
