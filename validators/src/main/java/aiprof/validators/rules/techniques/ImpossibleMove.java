package aiprof.validators.rules.techniques;

import aiprof.model.profile.melee.ThrowMove;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.TechniqueRule;
import aiprof.validators.rule.facts.AnalysedTechnique;
import aiprof.validators.rule.facts.TechniqueFlaw;

/** Moves that OniSplit accepts, but that the game can never carry out. */
public final class ImpossibleMove extends TechniqueRule {

    public ImpossibleMove() {
        super("impossible-move");
    }

    @Override
    protected void check(AnalysedTechnique analysedTechnique, FindingCollector findingCollector) {
        if (analysedTechnique.flaw() != TechniqueFlaw.IMPOSSIBLE_MOVE) {
            return;
        }
        if (analysedTechnique.culprit() instanceof ThrowMove) {
            findingCollector
                    .warning(
                            analysedTechnique.culprit(),
                            "In technique %s, %s can never be carried out. The game chooses it only against a one-handed weapon, and performs it only against a two-handed one.",
                            analysedTechnique.technique(),
                            analysedTechnique.culprit())
                    .help("Use the disarm without Rif in its name, which takes pistols.");
        } else {
            findingCollector
                    .warning(
                            analysedTechnique.culprit(),
                            "In technique %s, %s can never be carried out, because no button input produces it. If it is chosen, the AI stalls with no defence.",
                            analysedTechnique.technique(),
                            analysedTechnique.culprit())
                    .help("Use another attack. The special moves are CS_P and CS_K, after the Position StartToCrouch.");
        }
    }
}
