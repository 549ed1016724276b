package aiprof.validators.rules.techniques;

import aiprof.model.profile.melee.ThrowMove;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.TechniqueRule;
import aiprof.validators.rule.facts.AnalysedTechnique;
import aiprof.validators.rule.facts.TechniqueFlaw;

/** Moves that OniSplit accepts, but that the game can never carry out. */
public final class ImpossibleMove extends TechniqueRule {
    @Override
    protected void check(AnalysedTechnique technique, FindingCollector collector) {
        if (technique.flaw() != TechniqueFlaw.IMPOSSIBLE_MOVE) {
            return;
        }
        if (technique.culprit() instanceof ThrowMove) {
            collector
                    .warning(
                            technique.culprit(),
                            "In technique %s, %s can never be carried out. The game chooses it only against a one-handed weapon, and performs it only against a two-handed one.",
                            technique.technique(),
                            technique.culprit())
                    .help("Use the disarm without Rif in its name, which takes pistols.");
        } else {
            collector
                    .warning(
                            technique.culprit(),
                            "In technique %s, %s can never be carried out, because no button input produces it. If it is chosen, the AI stalls with no defence.",
                            technique.technique(),
                            technique.culprit())
                    .help("Use another attack. The special moves are CS_P and CS_K, after the Position StartToCrouch.");
        }
    }
}
