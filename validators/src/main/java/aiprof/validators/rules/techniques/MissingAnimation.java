package aiprof.validators.rules.techniques;

import aiprof.model.moves.MoveSpec;
import aiprof.model.profile.melee.Move;
import aiprof.model.profile.melee.ThrowMove;
import aiprof.validators.facts.Flaw;
import aiprof.validators.facts.Plan;
import aiprof.validators.rule.Reporter;
import aiprof.validators.rule.TechniqueRule;
import aiprof.validators.rule.Wording;

/** A move that the profile's class cannot play. */
public final class MissingAnimation extends TechniqueRule {

    public MissingAnimation() {
        super("missing-animation");
    }

    @Override
    protected void check(Plan plan, Reporter reporter) {
        if (plan.flaw() != Flaw.MISSING_ANIMATION || !(plan.culprit() instanceof Move move)) {
            return;
        }
        MoveSpec spec = plan.check().moves().get(move.node().index());
        BrokenMove why;
        if (plan.library().lacks(spec)) {
            why = BrokenMove.withoutAnimation(move, spec, plan.library());
        } else if (move instanceof ThrowMove) {
            why = new BrokenMove(
                    Wording.fill("the animations of %s lack the flag ThrowSource or ThrowTarget", move),
                    "Give the thrower's TRAM the flag ThrowSource, and the victim's ThrowTarget.");
        } else {
            why = new BrokenMove(
                    Wording.fill("the animation of %s does no damage", move),
                    "Give its TRAM an Attack with HitPoints above 0, some Bones, and Start no later than End.");
        }
        reporter.warning(move, "In technique %s, %s. %s", plan.technique(), why.cause(), BrokenMove.effect(plan))
                .help(why.remedy());
    }
}
