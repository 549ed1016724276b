package aiprof.validators.rules.levels;

import aiprof.model.field.FieldValue;
import aiprof.model.profile.level.PatrolOrConsoleAction;
import aiprof.model.profile.level.PatrolPath;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;
import java.util.List;

/** A gait or a facing that is out of range, retired, or not what its name says. */
public final class PatrolMovement extends ProfileRule<PatrolPath> {
    private static final List<String> FACINGS = List.of("forwards", "backwards", "left", "right", "stopped");

    @Override
    protected void check(PatrolPath path, ReferenceScope scope, FindingCollector collector) {

        for (PatrolOrConsoleAction point : path.points()) {
            if (point.is("MovementMode")) {
                checkGait(point.attribute("Mode"), point.number("Mode"), collector);
            } else if (point.is("LockFacing")) {
                checkFacing(point.attribute("Facing"), point.number("Facing"), collector);
            }
        }
    }

    private static void checkGait(FieldValue mode, double code, FindingCollector collector) {
        if (code > PatrolPath.Gait.Run.ordinal()) {
            collector
                    .error(mode, "Mode %s is past the last gait, which is 7. The game can crash.", mode)
                    .help("Write a name, such as Walk or Run.");
        } else if (code == PatrolPath.Gait.Crouch.ordinal()) {
            collector
                    .warning(mode, "Crouch is a retired gait.")
                    .help("Write Creep, which is the crouched walk.")
                    .unsafeFix(mode, "Creep");
        } else if (code == PatrolPath.Gait.Stop.ordinal()) {
            collector
                    .warning(mode, "Stop is a retired gait.")
                    .help("Use a Pause to stand still, or <Stop /> to end the patrol.");
        }
    }

    /** A number or Backward says what it means. A binary file keeps no words. */
    private static void checkFacing(FieldValue facing, double code, FindingCollector collector) {
        if (code >= FACINGS.size()) {
            collector
                    .error(facing, "Facing %s is past the last direction, which is 4. The game can crash.", facing)
                    .help("Write 0 for forwards, 1 for backwards, 2 for left, 3 for right or 4 for stopped.");
        } else if (code >= 1
                && facing.sourceRange().text().strip().equalsIgnoreCase(facing.toString())
                && code < FACINGS.size() - 1) {
            int stored = (int) code;
            collector
                    .note(
                            facing,
                            "OniSplit stores %s as %s, which makes the AI move %s. An export writes the same word for it.",
                            facing,
                            stored,
                            FACINGS.get(stored))
                    .help("Write %s for what the word says, or %s to keep the effect.", stored + 1, stored);
        }
    }
}
