package aiprof.validators.rules.levels;

import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Reference;
import aiprof.model.profile.level.PatrolOrConsoleAction;
import aiprof.model.profile.level.PatrolPath;
import aiprof.model.workspace.ReferenceScope;
import java.util.List;

/** How the game treats each sort of patrol point (evidence: engine). */
final class PatrolPointTraits {
    static final String GUARD = "MoveToFlagLookAndWait";
    static final String FIRE = "FaceToFlagAndFire";
    static final String FRAMES = "Frames";

    private PatrolPointTraits() {}

    static boolean movesToFlag(PatrolOrConsoleAction point) {
        return point.is("MoveToFlag", "MoveAndFaceFlag", "MoveThroughFlag", "MoveNearFlag", GUARD);
    }

    static boolean moves(PatrolOrConsoleAction point) {
        return movesToFlag(point) || point.is("MoveToPoint", "MoveThroughPoint");
    }

    /** Whether the AI can be held at the point until a later frame. A move to a missing flag is passed over. */
    static boolean mayWait(PatrolOrConsoleAction point, ReferenceScope scope) {
        if (point.is("Pause", FIRE)) {
            return point.number(FRAMES) != 0;
        }
        if (movesToFlag(point) && !point.is(GUARD)) {
            double flag = point.number("FlagId");
            return Double.isNaN(flag)
                    || !scope.find(Reference.Target.id(ProfileKind.FLAG, (long) flag))
                            .isAbsent();
        }
        return moves(point) || point.is("GlanceAtFlagFor", "Scan", "ForkScript");
    }

    static boolean guardsForGood(PatrolOrConsoleAction point) {
        return point.is(GUARD) && point.number(FRAMES) <= 0;
    }

    /** The points that are reached from the start: up to the first that ends the patrol or holds it for good. */
    static List<PatrolOrConsoleAction> reached(PatrolPath path) {
        List<PatrolOrConsoleAction> points = path.points();
        for (int i = 0; i < points.size(); i++) {
            if (points.get(i).is("Stop") || guardsForGood(points.get(i))) {
                return points.subList(0, i + 1);
            }
        }
        return points;
    }

    /** Whether the AI comes to the end of the loop, and so goes round it. */
    static boolean goesRound(PatrolPath path) {
        return path.loop().isPresent()
                && path.points().stream().noneMatch(point -> point.is("Stop") || guardsForGood(point));
    }
}
