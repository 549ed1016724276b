package aiprof.validators.rules.techniques;

import aiprof.model.moves.TechniqueCheck;
import aiprof.model.profile.melee.AttackMove;
import aiprof.model.profile.melee.Move;
import aiprof.model.profile.melee.ThrowMove;
import aiprof.validators.facts.Flaw;
import aiprof.validators.facts.Plan;
import aiprof.validators.rule.Reporter;
import aiprof.validators.rule.TechniqueRule;

/** Reports attacks after a broken move: the game stops preparing the technique there, but still plays them. */
public final class UnpreparedAttack extends TechniqueRule {

    public UnpreparedAttack() {
        super("unprepared-attack");
    }

    @Override
    protected void check(Plan plan, Reporter reporter) {
        if (plan.flaw() != Flaw.CRASHES) {
            return;
        }
        TechniqueCheck.Broken broken = plan.check().broken().orElseThrow();
        BrokenMove why = BrokenMove.of(plan, broken);
        Move victim = plan.technique().moves().stream()
                .skip(broken.index() + 1L)
                .filter(move -> move instanceof AttackMove || move instanceof ThrowMove)
                .findFirst()
                .orElseThrow();
        reporter.crash(
                        broken.move(),
                        "In technique %s, %s. The game skips it and goes on to %s, which it never prepared. That can crash it.",
                        plan.technique(),
                        why.cause(),
                        victim)
                .alsoAt(victim, "played with no animation")
                .help(why.remedy());
    }
}
