package aiprof.validators.rules.techniques;

import aiprof.model.profile.game.PositionType;
import aiprof.model.profile.melee.ManeuverMove;
import aiprof.model.profile.melee.PositionMove;
import aiprof.model.profile.melee.TechniqueMove;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.TechniqueRule;
import aiprof.validators.rule.facts.AnalysedTechnique;

/** Moves that have weight only in situations that seldom arise. */
public final class RarelyChosen extends TechniqueRule {
    @Override
    protected void check(AnalysedTechnique technique, FindingCollector collector) {
        for (int index = 0;
                technique.isSoundAttack() && index < technique.check().examinedCount();
                index++) {
            TechniqueMove move = technique.move(index);
            if (move instanceof PositionMove position && position.type().is(PositionType.JumpUp)) {
                collector
                        .note(
                                move,
                                "Technique %s has JumpUp, so it is chosen only against a target that is at least 7 units higher.",
                                technique.technique())
                        .help("For a jump attack on level ground, use JumpForward with JF_P or JF_K.");
            } else if (move instanceof ManeuverMove circle
                    && new CirclingAngles(circle).isUsable()
                    && !new CirclingAngles(circle).holdsFront()) {
                collector
                        .note(
                                move,
                                "Technique %s circles only from %s to %s degrees around its target, so it is never chosen while the target faces the AI.",
                                technique.technique(),
                                circle.minAngle(),
                                circle.maxAngle())
                        .help("To circle from the front too, use a span around 0, such as -60 to 60.");
            }
        }
    }
}
