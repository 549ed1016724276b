package aiprof.validators.rules.levels;

import aiprof.model.profile.level.PatrolOrConsoleAction;
import aiprof.model.profile.level.PatrolPath;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingBuilder;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;
import java.util.List;

/** A patrol that has nothing to do, or whose loop never makes the AI wait. */
public final class PatrolLoop extends ProfileRule<PatrolPath> {
    @Override
    protected void check(PatrolPath path, ReferenceScope scope, FindingCollector collector) {

        if (!LevelObjectQueries.hasWholeList(path, "Points", scope)) {
            return;
        }
        if (path.points().isEmpty()) {
            FindingBuilder finding = path.loop()
                    .map(loop -> collector.crash(
                            loop, "%s is a Loop and nothing else. The game jumps back for ever, and crashes.", path))
                    .orElseGet(() -> collector.warning(
                            () -> path.node().child("Points"),
                            "%s has no points. The AI goes to flag 0, if there is one, and then idles.",
                            path));
            finding.help("Add points, such as <MoveToFlag FlagId=\"1\" />.");
        } else if (PatrolPointTraits.goesRound(path)) {
            checkWaits(path, path.loop().orElseThrow(), scope, collector);
        }
    }

    private static void checkWaits(
            PatrolPath path, PatrolOrConsoleAction loop, ReferenceScope scope, FindingCollector collector) {
        List<PatrolOrConsoleAction> waiting = path.repeated().stream()
                .filter(point -> PatrolPointTraits.mayWait(point, scope))
                .toList();
        String help = "Put two moves in the Loop, or a move and a Pause.";
        if (waiting.isEmpty()) {
            String cause = path.repeated().stream().anyMatch(PatrolPointTraits::movesToFlag)
                    ? ", since its flags do not exist"
                    : "";
            if (path.repeated().size() < path.points().size()) {
                collector
                        .crash(
                                loop,
                                "No point in the Loop of %s waits%s. The game goes round it for ever, and freezes.",
                                path,
                                cause)
                        .help(help);
            } else {
                collector
                        .warning(
                                loop, "No point in the Loop of %s waits%s, so the AI abandons the patrol.", path, cause)
                        .help(help);
            }
        } else if (waiting.size() == 1 && endsInOneStep(waiting.get(0))) {
            collector
                    .warning(
                            loop,
                            "Only %s waits in the Loop of %s. The AI comes back to it in the same frame, and abandons the patrol.",
                            waiting.get(0).name(),
                            path)
                    .alsoAt(waiting.get(0), "the only point that waits")
                    .help(help);
        }
    }

    private static boolean endsInOneStep(PatrolOrConsoleAction point) {
        return point.is("Pause", PatrolPointTraits.FIRE)
                ? point.number(PatrolPointTraits.FRAMES) > 0
                : PatrolPointTraits.moves(point) && !point.is("MoveAndFaceFlag", PatrolPointTraits.GUARD);
    }
}
