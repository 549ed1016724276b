package aiprof.validators.rule.facts;

import aiprof.model.authoring.diff.FieldTreeDiffer;
import aiprof.model.source.RelatedLocation;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import aiprof.model.workspace.PatchedResource;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.validators.finding.Finding;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds where a mod's copies and patches give the base game's resources other values. */
public final class BaseGameEditFinder {
    private final Workspace workspace;
    private final Map<SourceFile, List<WorkspaceEntry>> entriesByFile;
    private final Map<WorkspaceEntry, Set<SourceRange>> editsByEntry = new HashMap<>();

    public BaseGameEditFinder(Workspace workspace) {
        this.workspace = workspace;
        entriesByFile = workspace.modEntries().stream()
                .collect(Collectors.groupingBy(entry -> entry.resource().file()));
    }

    /** A message need not repeat a related value, so the same words do not prove that a finding is the game's. */
    public boolean changesARelatedValueOf(Finding finding) {
        return finding.related().stream().map(RelatedLocation::origin).anyMatch(this::isEdited);
    }

    private boolean isEdited(SourceRange range) {
        Stream<WorkspaceEntry> patchedThere = workspace.patched().stream()
                .filter(patched -> patched.blame().isInPatch(range))
                .map(PatchedResource::result);
        return range.hasLine()
                && Stream.concat(entriesByFile.getOrDefault(range.file(), List.of()).stream(), patchedThere)
                        .anyMatch(entry -> editsByEntry
                                .computeIfAbsent(entry, this::editsIn)
                                .contains(range));
    }

    private Set<SourceRange> editsIn(WorkspaceEntry entry) {
        return workspace.baseCopyOf(entry).stream()
                .flatMap(original -> FieldTreeDiffer.of(original.resource(), entry.resource()).stream())
                .map(change -> change.node().sourceRange())
                .collect(Collectors.toSet());
    }
}
