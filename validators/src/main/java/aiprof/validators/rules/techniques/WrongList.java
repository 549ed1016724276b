package aiprof.validators.rules.techniques;

import aiprof.model.profile.melee.TechniqueBranch;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.TechniqueRule;
import aiprof.validators.rule.facts.AnalysedTechnique;
import aiprof.validators.rule.facts.TechniqueFlaw;

/** A move in a list that cannot use it. */
public final class WrongList extends TechniqueRule {
    @Override
    protected void check(AnalysedTechnique technique, FindingCollector collector) {
        if (technique.flaw() != TechniqueFlaw.WRONG_LIST) {
            return;
        }
        String remedy =
                switch (technique.branch()) {
                    case ATTACK -> "Give the evade a technique of its own, in Evades.";
                    case EVADE -> "A technique in Evades must be exactly one Evade move.";
                    case MANEUVER -> "Maneuvers is only for waiting a turn. Move the technique to Attacks.";
                };
        collector
                .warning(
                        technique.culprit(),
                        "Technique %s is in %s, where %s cannot be used%s. %s",
                        technique.technique(),
                        technique.branch().tag(),
                        technique.culprit(),
                        technique.branch() == TechniqueBranch.EVADE
                                        && technique.culprit().node().index() > 0
                                ? " as a second move"
                                : "",
                        BrokenMoveMessages.effect(technique))
                .help(remedy);
    }
}
