package aiprof.validators.rules.levels;

import aiprof.model.field.IntValue;
import aiprof.model.profile.level.PatrolOrConsoleAction;
import aiprof.model.profile.level.PatrolPath;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;
import java.util.List;

/** A patrol whose course is not what its points suggest. */
public final class PatrolRoute extends ProfileRule<PatrolPath> {
    @Override
    protected void check(PatrolPath path, ReferenceScope scope, FindingCollector collector) {

        List<PatrolOrConsoleAction> reached = PatrolPointTraits.reached(path);
        if (reached.size() < path.points().size()) {
            PatrolOrConsoleAction last = reached.get(reached.size() - 1);
            collector
                    .note(
                            path.points().get(reached.size()),
                            "The AI never gets past %s to this point, unless ReturnToNearest sends it here.",
                            last.name())
                    .alsoAt(
                            last,
                            last.is("Stop") ? "the patrol ends here" : "with 0 frames, the AI stands guard for good")
                    .help("Delete the points from here on, or the one that holds the AI.");
        }
        if (LevelObjectQueries.hasWholeList(path, "Points", scope)) {
            checkIgnoring(path, reached, collector);
            checkReturn(path, collector);
        }
    }

    private static void checkIgnoring(
            PatrolPath path, List<PatrolOrConsoleAction> reached, FindingCollector collector) {
        boolean round = PatrolPointTraits.goesRound(path);
        boolean endless = round || reached.stream().anyMatch(PatrolPointTraits::guardsForGood);
        boolean undoneEachRound = round
                && path.repeated().stream().anyMatch(point -> point.is("IgnorePlayer") && point.number("Value") != 1);
        reached.stream()
                .filter(point -> point.is("IgnorePlayer"))
                .reduce((first, second) -> second)
                .filter(last -> endless && !undoneEachRound && last.number("Value") == 1)
                .ifPresent(last -> collector
                        .note(
                                last,
                                "%s never ends, and never undoes IgnorePlayer. The AI does not fight, even when it is hit, until a script moves it on.",
                                path)
                        .help("Add <IgnorePlayer Value=\"No\" /> where it should react again."));
    }

    private static void checkReturn(PatrolPath path, FindingCollector collector) {
        IntValue setting = path.returnToNearest();
        if ((setting.or(0) & 1) == 0) {
            return;
        }
        if (path.points().stream().noneMatch(PatrolPointTraits::movesToFlag)) {
            collector
                    .note(setting, "ReturnToNearest goes by the path's moves to flags, and %s has none.", path)
                    .help("Write 0, or move to flags instead of positions.");
        } else {
            path.points().stream()
                    .filter(point -> point.is("LookAtFlag"))
                    .findFirst()
                    .ifPresent(look -> collector
                            .note(
                                    look,
                                    "ReturnToNearest takes the flag of a LookAtFlag for a stop on the route, so the AI may resume here.")
                            .alsoAt(setting, "set here")
                            .help("Use LookAtPoint, which does not count."));
        }
    }
}
