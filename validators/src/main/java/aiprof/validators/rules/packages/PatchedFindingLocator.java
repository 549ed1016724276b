package aiprof.validators.rules.packages;

import aiprof.model.format.patch.PatchProblemLocator;
import aiprof.model.source.RelatedLocation;
import aiprof.model.source.SourceRange;
import aiprof.model.workspace.PatchedResource;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.validators.finding.Finding;
import aiprof.validators.rule.facts.BaseGameEditFinder;
import java.util.ArrayList;
import java.util.LinkedHashSet;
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
        BaseGameEditFinder edits = new BaseGameEditFinder(workspace);
        Set<Finding> located = new LinkedHashSet<>();
        for (Finding finding : findings) {
            PatchedResource patched = patchedOf(finding, workspace).orElse(null);
            if (patched == null) {
                located.add(finding);
                continue;
            }
            Optional<Finding> old = sameAs(finding, patched, before.getOrDefault(finding.resource(), List.of()));
            if (old.isPresent() && !patched.target().isBase()) {
                located.add(old.get().relatedTo(finding.related()));
            } else if (old.isEmpty() || edits.changesARelatedValueOf(finding)) {
                located.add(onPatchLine(finding, patched.blame()));
            }
        }
        return List.copyOf(located);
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

    private static Optional<Finding> sameAs(Finding finding, PatchedResource patched, List<Finding> before) {
        return before.stream()
                .filter(other -> other.rule().equals(finding.rule())
                        && isIn(patched.target(), other.origin())
                        && other.value().equals(finding.value())
                        && (!patched.target().isBase() || other.message().equals(finding.message()))
                        && patched.blame().isSame(fault(other), fault(finding)))
                .findFirst();
    }

    private static Finding onPatchLine(Finding finding, PatchProblemLocator attribution) {
        if (attribution.isInPatch(finding.origin())) {
            return finding;
        }
        SourceRange line = attribution.lineBehind(fault(finding));
        List<RelatedLocation> related = finding.related().stream()
                .filter(location -> !location.origin().equals(line))
                .toList();
        return new Finding(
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
                null);
    }

    private static boolean isIn(WorkspaceEntry target, SourceRange range) {
        return range.file().path().equals(target.resource().file().path());
    }

    private static PatchProblemLocator.Fault fault(Finding finding) {
        return new PatchProblemLocator.Fault(
                finding.origin(), finding.message(), finding.profile(), finding.field(), finding.related());
    }
}
