package aiprof.validators.rules.packages;

import aiprof.model.diff.Change;
import aiprof.model.diff.Comparison;
import aiprof.model.resource.Resource;
import aiprof.model.tree.Node;
import aiprof.model.workspace.Entry;
import aiprof.model.workspace.Workspace;
import aiprof.validators.rule.Reporter;
import aiprof.validators.rule.Rule;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Reports a file that a higher-numbered package replaces, and the changes that are lost. */
public final class ReplacedFile implements Rule {
    @Override
    public String id() {
        return "replaced-file";
    }

    @Override
    public void check(Workspace workspace, Reporter reporter) {
        for (Entry entry : workspace.modEntries()) {
            workspace
                    .replacementOf(entry)
                    .filter(winner -> isKnown(winner) && isKnown(entry))
                    .ifPresent(winner -> check(entry, winner, workspace, reporter));
        }
    }

    private static void check(Entry entry, Entry winner, Workspace workspace, Reporter reporter) {
        List<Change> differences = Comparison.of(winner.resource(), entry.resource());
        Optional<Entry> original = differences.isEmpty()
                ? Optional.empty()
                : workspace.baseCopyOf(entry).filter(base -> base.resource().status() == Resource.Status.READ);
        List<Change> lost = original.map(base -> Comparison.of(base.resource(), entry.resource()).stream()
                        .filter(own -> differences.stream().anyMatch(other -> overlap(own, other)))
                        .toList())
                .orElse(differences);
        if (!lost.isEmpty()) {
            reporter.warning(
                            Changes.first(lost, entry),
                            "%s ships %s too, and replaces this whole file. %s loses %s.",
                            winner.placement().pack().orElseThrow(),
                            entry.name(),
                            entry.placement().pack().orElseThrow(),
                            Changes.list(lost))
                    .alsoAt(Changes.wholeFile(winner), "this file is installed instead")
                    .help(
                            "Ship the changes as a patch, which stacks with other mods: 'aiprof diff --format oni-patch' writes it.");
        }
    }

    private static boolean isKnown(Entry entry) {
        return entry.resource().status() == Resource.Status.READ
                || entry.resource().status() == Resource.Status.FRAGMENT;
    }

    private static boolean overlap(Change own, Change other) {
        if (own instanceof Change.Removed && other instanceof Change.Removed) {
            return own.address().equals(other.address());
        }
        return isWithin(own.node(), other.node()) || isWithin(other.node(), own.node());
    }

    private static boolean isWithin(Node inner, Node outer) {
        return Stream.iterate(inner, Objects::nonNull, Node::parent).anyMatch(outer::equals);
    }
}
