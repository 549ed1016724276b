package aiprof.validators.rules.techniques;

import aiprof.model.mechanics.moves.TechniqueAnalysis;
import aiprof.model.profile.melee.AttackMove;
import aiprof.model.profile.melee.TechniqueMove;
import aiprof.model.profile.melee.ThrowMove;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.TechniqueRule;
import aiprof.validators.rule.facts.AnalysedTechnique;
import aiprof.validators.rule.facts.TechniqueFlaw;

/** Reports attacks after a broken move: the game stops preparing the technique there, but still plays them. */
public final class UnpreparedAttack extends TechniqueRule {
    @Override
    protected void check(AnalysedTechnique technique, FindingCollector collector) {
        if (technique.flaw() != TechniqueFlaw.CRASHES) {
            return;
        }
        TechniqueAnalysis.Broken broken = technique.check().broken().orElseThrow();
        BrokenMoveMessages why = BrokenMoveMessages.of(technique, broken);
        TechniqueMove victim = technique.technique().moves().stream()
                .skip(broken.index() + 1L)
                .filter(move -> move instanceof AttackMove || move instanceof ThrowMove)
                .findFirst()
                .orElseThrow();
        collector
                .crash(
                        broken.move(),
                        "In technique %s, %s. The game skips it and goes on to %s, which it never prepared. That can crash it.",
                        technique.technique(),
                        why.cause(),
                        victim)
                .alsoAt(victim, "played with no animation")
                .help(why.remedy());
    }
}
