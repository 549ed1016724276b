package aiprof.validators.rules.techniques;

import aiprof.model.game.PositionType;
import aiprof.model.profile.melee.ManeuverMove;
import aiprof.model.profile.melee.Move;
import aiprof.model.profile.melee.PositionMove;
import aiprof.validators.facts.Plan;
import aiprof.validators.rule.Reporter;
import aiprof.validators.rule.TechniqueRule;

/** Moves that have weight only in situations that seldom arise. */
public final class RarelyChosen extends TechniqueRule {

    public RarelyChosen() {
        super("rarely-chosen");
    }

    @Override
    protected void check(Plan plan, Reporter reporter) {
        for (int index = 0; plan.isSoundAttack() && index < plan.check().examinedCount(); index++) {
            Move move = plan.move(index);
            if (move instanceof PositionMove position && position.type().is(PositionType.JumpUp)) {
                reporter.note(
                                move,
                                "Technique %s has JumpUp, so it is chosen only against a target that is at least 7 units higher.",
                                plan.technique())
                        .help("For a jump attack on level ground, use JumpForward with JF_P or JF_K.");
            } else if (move instanceof ManeuverMove circle
                    && new Span(circle).isUsable()
                    && !new Span(circle).holdsFront()) {
                reporter.note(
                                move,
                                "Technique %s circles only from %s to %s degrees around its target, so it is never chosen while the target faces the AI.",
                                plan.technique(),
                                circle.minAngle(),
                                circle.maxAngle())
                        .help("To circle from the front too, use a span around 0, such as -60 to 60.");
            }
        }
    }
}
