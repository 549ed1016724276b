package aiprof.validators.rules.packages;

import aiprof.model.profile.Kind;
import aiprof.model.source.Tables;
import aiprof.model.source.Words;
import aiprof.model.workspace.Entry;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.Reporter;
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
        static final List<String[]> ROWS = Tables.rows(MissingChildSet.class, "retail-child-sets.tsv");
    }

    @Override
    public String id() {
        return "missing-child-set";
    }

    @Override
    public void check(Workspace workspace, Reporter reporter) {
        List<Entry> sets = workspace.modEntries().stream()
                .filter(entry -> entry.name().startsWith(Kind.TRAC.prefix()))
                .toList();
        for (Entry set : sets) {
            if (!set.isPatched() && replacesTheGames(set, workspace)) {
                Set<String> shipped = sets.stream()
                        .filter(other ->
                                other.placement().pack().equals(set.placement().pack()))
                        .map(Entry::name)
                        .collect(Collectors.toSet());
                List<String> missing = children(set.name(), workspace)
                        .filter(child -> !shipped.contains(child))
                        .distinct()
                        .sorted()
                        .toList();
                if (!missing.isEmpty()) {
                    reporter.warning(
                                    Changes.wholeFile(set),
                                    "This replaces %s without %s, whose parent it is. A replaced set is known to be unsafe without its children.",
                                    set.name(),
                                    Words.shortList(missing, "and", MOST_NAMED))
                            .help("Ship an unchanged copy of each child set with it.");
                }
            }
        }
    }

    private static boolean replacesTheGames(Entry set, Workspace workspace) {
        return !workspace.hasBase()
                || workspace
                        .baseCopyOf(set)
                        .filter(base ->
                                !base.resource().file().equals(set.resource().file()))
                        .isPresent();
    }

    private static Stream<String> children(String parent, Workspace workspace) {
        if (!workspace.hasBase()) {
            return RetailSets.ROWS.stream().filter(row -> row[1].equals(parent)).map(row -> row[0]);
        }
        return workspace.baseEntries().stream()
                .filter(entry -> entry.name().startsWith(Kind.TRAC.prefix()))
                .filter(entry -> entry.resource().instances().stream()
                        .anyMatch(set -> set.kind() == Kind.TRAC
                                && set.node().child("ParentCollection").text().equals(parent)))
                .map(Entry::name);
    }
}
