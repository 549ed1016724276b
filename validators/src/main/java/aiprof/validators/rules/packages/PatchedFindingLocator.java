package aiprof.validators.rules.packages;

import aiprof.model.authoring.diff.FieldTreeDiffer;
import aiprof.model.format.patch.PatchProblemLocator;
import aiprof.model.source.RelatedLocation;
import aiprof.model.source.SourceRange;
import aiprof.model.workspace.PatchedResource;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.validators.finding.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Reports the findings that a patch causes on the patch's line, except those that its target already had. */
public final class PatchedFindingLocator {
    private PatchedFindingLocator() {}

    /** Runs a check. If there are patches, runs it again without them to see which findings existed before. */
    public static List<Finding> check(Workspace workspace, Function<Workspace, List<Finding>> check) {
        List<Finding> findings = check.apply(workspace);
        if (findings.stream().allMatch(finding -> patchedOf(finding, workspace).isEmpty())) {
            return findings;
        }
        Map<String, List<Finding>> before = before(workspace, check);
        return findings.stream()
                .flatMap(finding -> patchedOf(finding, workspace)
                        .map(patched -> assign(finding, patched, before.getOrDefault(finding.resource(), List.of())))
                        .orElse(Optional.of(finding))
                        .stream())
                .distinct()
                .toList();
    }

    /** The game's resources are judged without any of the mod, whose other files may be what breaks them. */
    private static Map<String, List<Finding>> before(Workspace workspace, Function<Workspace, List<Finding>> check) {
        List<WorkspaceEntry> games = workspace.patched().stream()
                .map(PatchedResource::target)
                .filter(WorkspaceEntry::isBase)
                .toList();
        Set<String> names = games.stream().map(WorkspaceEntry::name).collect(Collectors.toSet());
        List<Finding> before = new ArrayList<>(games.isEmpty() ? List.of() : check.apply(workspace.baseCopies(games)));
        if (games.size() < workspace.patched().size()) {
            check.apply(workspace.unpatched()).stream()
                    .filter(finding -> !names.contains(finding.resource())
                            || workspace.locationOf(finding.origin().file()).isPresent())
                    .forEach(before::add);
        }
        return before.stream().collect(Collectors.groupingBy(Finding::resource));
    }

    private static Optional<PatchedResource> patchedOf(Finding finding, Workspace workspace) {
        return workspace.patched().stream()
                .filter(patched -> patched.result().name().equals(finding.resource()))
                .filter(patched ->
                        patched.blame().isInPatch(finding.origin()) || isIn(patched.target(), finding.origin()))
                .findFirst();
    }

    private static Optional<Finding> assign(Finding finding, PatchedResource patched, List<Finding> before) {
        PatchProblemLocator attribution = patched.blame();
        Optional<Finding> old = before.stream()
                .filter(other -> other.rule().equals(finding.rule())
                        && isIn(patched.target(), other.origin())
                        && (!patched.target().isBase() || other.message().equals(finding.message()))
                        && attribution.isSame(fault(other), fault(finding)))
                .findFirst();
        if (old.isPresent() && !(patched.target().isBase() && pointsToAnEdit(finding, patched))) {
            return old.filter(unused -> !patched.target().isBase());
        }
        if (attribution.isInPatch(finding.origin())) {
            return Optional.of(finding);
        }
        SourceRange line = attribution.lineBehind(fault(finding));
        List<RelatedLocation> related = finding.related().stream()
                .filter(location -> !location.origin().equals(line))
                .toList();
        return Optional.of(new Finding(
                finding.rule(),
                finding.severity(),
                finding.crash(),
                line,
                finding.message(),
                finding.help(),
                finding.resource(),
                finding.profile(),
                finding.field(),
                finding.value(),
                related,
                null));
    }

    /** A message need not repeat a related value, so the same words do not prove that the finding is the game's. */
    private static boolean pointsToAnEdit(Finding finding, PatchedResource patched) {
        List<SourceRange> related = finding.related().stream()
                .map(RelatedLocation::origin)
                .filter(patched.blame()::isInPatch)
                .toList();
        return !related.isEmpty()
                && FieldTreeDiffer.of(
                                patched.target().resource(), patched.result().resource())
                        .stream()
                        .anyMatch(change -> related.contains(change.node().sourceRange()));
    }

    private static boolean isIn(WorkspaceEntry target, SourceRange range) {
        return range.file().path().equals(target.resource().file().path());
    }

    private static PatchProblemLocator.Fault fault(Finding finding) {
        return new PatchProblemLocator.Fault(
                finding.origin(), finding.message(), finding.profile(), finding.field(), finding.related());
    }
}
