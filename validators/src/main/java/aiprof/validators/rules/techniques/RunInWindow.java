package aiprof.validators.rules.techniques;

import aiprof.model.field.FloatValue;
import aiprof.model.mechanics.moves.AttackGeometry;
import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.profile.game.AttackType;
import aiprof.model.profile.game.ThrowType;
import aiprof.model.profile.melee.PositionMove;
import aiprof.model.profile.melee.Technique;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.TechniqueRule;
import aiprof.validators.rule.facts.AnalysedTechnique;
import java.util.List;

/** Checks a run-in's limits, which apply to the distance still to be run. */
public final class RunInWindow extends TechniqueRule {
    static final int MELEE_RANGE = 80;
    /** The radius that an AI gives its target when it plans an attack (evidence: assumed). */
    private static final double TARGET_RADIUS = 2;

    @Override
    protected void check(AnalysedTechnique analysed, FindingCollector collector) {
        List<MeleeMoveMetadata> moves = analysed.check().moves();
        boolean beforeThrow = false;
        for (int index = moves.size() - 1; analysed.isSoundAttack() && index >= 0; index--) {
            if (moves.get(index).isAttackOrThrow()) {
                beforeThrow = moves.get(index).type() instanceof ThrowType;
            } else if (moves.get(index).isRunIn()
                    && analysed.move(index) instanceof PositionMove runIn
                    && !reportsClosed(runIn, beforeThrow, analysed, collector)) {
                checkFade(runIn, beforeThrow, analysed.technique(), collector);
            }
        }
    }

    private static boolean reportsClosed(
            PositionMove runIn, boolean beforeThrow, AnalysedTechnique analysed, FindingCollector collector) {
        FloatValue least = runIn.minRunInDist();
        FloatValue most = runIn.maxRunInDist();
        if (most.is(0) && (beforeThrow || runIn.toleranceRange().isAbove(0))) {
            collector
                    .warning(
                            most,
                            "With MaxRunInDist 0, technique %s never runs in. It is chosen only when the AI already stands well within reach, in the right stance.",
                            analysed.technique())
                    .help("Write the longest distance that the AI may run, such as 20.");
        } else if (most.isBelow(beforeThrow ? 1 : 0)) {
            collector
                    .error(most, "With MaxRunInDist %s, technique %s never runs in.", most, analysed.technique())
                    .help("Write the longest distance that the AI may run, such as 20.");
        } else if (least.isAbove(most.orNaN() + (beforeThrow ? 0 : TARGET_RADIUS + idealRange(analysed)))) {
            collector
                    .error(
                            least,
                            "MinRunInDist %s is so far above MaxRunInDist %s that no distance suits both. Technique %s never runs in.",
                            least,
                            most,
                            analysed.technique())
                    .help("Make MinRunInDist the smaller.");
        } else {
            return false;
        }
        return true;
    }

    private static void checkFade(
            PositionMove runIn, boolean beforeThrow, Technique technique, FindingCollector collector) {
        FloatValue least = runIn.minRunInDist();
        FloatValue fade = runIn.toleranceRange();
        double widest = beforeThrow
                ? (runIn.maxRunInDist().orNaN() - least.orNaN()) / 2
                : runIn.maxRunInDist().orNaN();
        if (least.isAbove(MELEE_RANGE)) {
            collector
                    .warning(
                            least,
                            "MinRunInDist %s is beyond the 80 units at which melee ends, so technique %s is never chosen.",
                            least,
                            technique)
                    .help("Write less than 80. A unit is 0.1 m.");
        } else if (fade.isBelow(0)) {
            collector
                    .warning(fade, "ToleranceRange %s in technique %s is negative, and acts as 0.", fade, technique)
                    .help("Write 0 for a hard edge, or the width over which the weight fades.");
        } else if (fade.isAbove((float) widest)) {
            collector
                    .warning(
                            fade,
                            "ToleranceRange fades the weight inside the limits of the run-in, and %s is so wide that technique %s never has its full weight.",
                            fade,
                            technique)
                    .help("Keep it at %s or less, or raise MaxRunInDist.", widest);
        }
    }

    /** The ideal range of the technique's last attack. Without its animation, melee range is assumed. */
    private static double idealRange(AnalysedTechnique analysed) {
        return analysed.check().moves().stream()
                .filter(move -> move.type() instanceof AttackType)
                .reduce((earlier, later) -> later)
                .flatMap(analysed.library()::find)
                .flatMap(AttackGeometry::of)
                .map(AttackGeometry::idealRange)
                .orElse((double) MELEE_RANGE);
    }
}
