package aiprof.validators.rules.techniques;

import aiprof.model.profile.melee.TechniqueBranch;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.TechniqueRule;
import aiprof.validators.rule.facts.AnalysedTechnique;
import aiprof.validators.rule.facts.TechniqueFlaw;

/** A move in a list that cannot use it. */
public final class WrongList extends TechniqueRule {

    public WrongList() {
        super("wrong-list");
    }

    @Override
    protected void check(AnalysedTechnique analysedTechnique, FindingCollector findingCollector) {
        if (analysedTechnique.flaw() != TechniqueFlaw.WRONG_LIST) {
            return;
        }
        String remedy =
                switch (analysedTechnique.branch()) {
                    case ATTACK -> "Give the evade a technique of its own, in Evades.";
                    case EVADE -> "A technique in Evades must be exactly one Evade move.";
                    case MANEUVER -> "Maneuvers is only for waiting a turn. Move the technique to Attacks.";
                };
        findingCollector
                .warning(
                        analysedTechnique.culprit(),
                        "Technique %s is in %s, where %s cannot be used%s. %s",
                        analysedTechnique.technique(),
                        analysedTechnique.branch().tag(),
                        analysedTechnique.culprit(),
                        analysedTechnique.branch() == TechniqueBranch.EVADE
                                        && analysedTechnique.culprit().node().index() > 0
                                ? " as a second move"
                                : "",
                        BrokenMoveMessages.effect(analysedTechnique))
                .help(remedy);
    }
}
