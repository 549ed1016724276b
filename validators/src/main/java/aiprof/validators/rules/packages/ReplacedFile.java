package aiprof.validators.rules.packages;

import aiprof.model.authoring.diff.FieldChange;
import aiprof.model.authoring.diff.FieldTreeDiffer;
import aiprof.model.field.FieldNode;
import aiprof.model.profile.Resource;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.Rule;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Reports a file that a higher-numbered package replaces, and the changes that are lost. */
public final class ReplacedFile implements Rule {
    @Override
    public void check(Workspace workspace, FindingCollector collector) {
        for (WorkspaceEntry entry : workspace.modEntries()) {
            workspace
                    .replacementOf(entry)
                    .filter(winner -> isKnown(winner) && isKnown(entry))
                    .ifPresent(winner -> check(entry, winner, workspace, collector));
        }
    }

    private static void check(
            WorkspaceEntry entry, WorkspaceEntry winner, Workspace workspace, FindingCollector collector) {
        List<FieldChange> differences = FieldTreeDiffer.of(winner.resource(), entry.resource());
        Optional<WorkspaceEntry> original = differences.isEmpty()
                ? Optional.empty()
                : workspace.baseCopyOf(entry).filter(base -> base.resource().status() == Resource.Status.READ);
        List<FieldChange> lost = original.map(base -> FieldTreeDiffer.of(base.resource(), entry.resource()).stream()
                        .filter(own -> differences.stream().anyMatch(other -> overlap(own, other)))
                        .toList())
                .orElse(differences);
        if (!lost.isEmpty()) {
            collector
                    .warning(
                            ChangeDescriber.first(lost, entry),
                            "%s ships %s too, and replaces this whole file. %s loses %s.",
                            winner.installLocation().pack().orElseThrow(),
                            entry.name(),
                            entry.installLocation().pack().orElseThrow(),
                            ChangeDescriber.list(lost))
                    .alsoAt(ChangeDescriber.wholeFile(winner), "this file is installed instead")
                    .help(
                            "Ship the changes as a patch, which stacks with other mods: 'aiprof diff --format oni-patch' writes it.");
        }
    }

    private static boolean isKnown(WorkspaceEntry entry) {
        return entry.resource().status() == Resource.Status.READ
                || entry.resource().status() == Resource.Status.FRAGMENT;
    }

    private static boolean overlap(FieldChange own, FieldChange other) {
        if (own instanceof FieldChange.Removed && other instanceof FieldChange.Removed) {
            return own.address().equals(other.address());
        }
        return isWithin(own.node(), other.node()) || isWithin(other.node(), own.node());
    }

    private static boolean isWithin(FieldNode inner, FieldNode outer) {
        return Stream.iterate(inner, Objects::nonNull, FieldNode::parent).anyMatch(outer::equals);
    }
}
