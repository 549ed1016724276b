package aiprof.validators.rules.techniques;

import aiprof.model.profile.game.ManeuverType;
import aiprof.model.profile.melee.ManeuverMove;
import aiprof.model.profile.melee.Technique;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.TechniqueRule;
import aiprof.validators.rule.facts.AnalysedTechnique;

/** Reports a maneuver in {@code Attacks} whose range or angle condition can never be met. */
public final class ManeuverRange extends TechniqueRule {
    private static final double BODIES_APART = 6;

    @Override
    protected void check(AnalysedTechnique analysed, FindingCollector collector) {
        for (int index = 0; analysed.isSoundAttack() && index < analysed.check().examinedCount(); index++) {
            if (analysed.move(index) instanceof ManeuverMove move) {
                check(move, analysed.technique(), collector);
            }
        }
    }

    private static void check(ManeuverMove move, Technique technique, FindingCollector collector) {
        double fade = move.type().is(ManeuverType.BarabasWave)
                ? 0
                : move.thresholdRange().orNaN();
        double nearest = move.minRange().orNaN() + fade;
        double farthest = move.maxRange().orNaN() + fade;
        if (new CirclingAngles(move).isEmpty()) {
            collector
                    .warning(
                            move,
                            "Technique %s is never chosen: the span from MinAngle %s to MaxAngle %s holds no position around the target.",
                            technique,
                            move.minAngle(),
                            move.maxAngle())
                    .help("Use two different angles within -180 to 180, such as -60 and 60. The span does not wrap.");
        } else if (nearest >= RunInWindow.MELEE_RANGE) {
            collector
                    .warning(
                            move.minRange(),
                            "Technique %s is never chosen: it advances only from beyond %s units, and melee ends at 80.",
                            technique,
                            nearest)
                    .help("Keep MinRange plus ThresholdRange well below 80.");
        } else if (farthest <= BODIES_APART) {
            collector
                    .warning(
                            move.maxRange(),
                            "Technique %s is never chosen: it needs the target within %s units, and bodies stay about 6 apart.",
                            technique,
                            farthest)
                    .help("Raise MaxRange. A unit is 0.1 m.");
        }
    }
}
