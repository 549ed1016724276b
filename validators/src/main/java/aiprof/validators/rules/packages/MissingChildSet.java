package aiprof.validators.rules.packages;

import aiprof.model.profile.ProfileKind;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.TsvResourceReader;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A replaced animation set whose children are not replaced with it. */
public final class MissingChildSet implements Rule {
    private static final int MOST_NAMED = 6;

    /** Read on first use. */
    private static final class RetailSets {
        static final List<String[]> ROWS = TsvResourceReader.rows(MissingChildSet.class, "retail-child-sets.tsv");
    }

    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        List<WorkspaceEntry> sets = workspace.modEntries().stream()
                .filter(entry -> entry.name().startsWith(ProfileKind.TRAC.prefix()))
                .toList();
        for (WorkspaceEntry set : sets) {
            if (!set.isPatched() && replacesTheGames(set, workspace)) {
                Set<String> shipped = sets.stream()
                        .filter(other -> other.installLocation()
                                .pack()
                                .equals(set.installLocation().pack()))
                        .map(WorkspaceEntry::name)
                        .collect(Collectors.toSet());
                List<String> missing = children(set.name(), workspace)
                        .filter(child -> !shipped.contains(child))
                        .distinct()
                        .sorted()
                        .toList();
                if (!missing.isEmpty()) {
                    collector
                            .warning(
                                    ChangeDescriber.wholeFile(set),
                                    "This replaces %s without %s, whose parent it is. A replaced set is known to be unsafe without its children.",
                                    set.name(),
                                    EnglishWords.shortList(missing, "and", MOST_NAMED))
                            .help("Ship an unchanged copy of each child set with it.");
                }
            }
        }
    }

    private static boolean replacesTheGames(WorkspaceEntry set, Workspace workspace) {
        return !workspace.hasBase()
                || workspace
                        .baseCopyOf(set)
                        .filter(base -> !base.input().isInPlaceOf(set.input()))
                        .isPresent();
    }

    private static Stream<String> children(String parent, Workspace workspace) {
        if (!workspace.hasBase()) {
            return RetailSets.ROWS.stream().filter(row -> row[1].equals(parent)).map(row -> row[0]);
        }
        return workspace.baseEntries().stream()
                .filter(entry -> entry.name().startsWith(ProfileKind.TRAC.prefix()))
                .filter(entry -> entry.resource().instances().stream()
                        .anyMatch(set -> set.kind() == ProfileKind.TRAC
                                && set.node().child("ParentCollection").text().equals(parent)))
                .map(WorkspaceEntry::name);
    }
}
