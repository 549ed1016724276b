package aiprof.validators.runner;

import aiprof.model.profile.ProfileKind;
import aiprof.model.source.SourceFile;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.FindingIdentity;
import aiprof.validators.finding.Severity;
import aiprof.validators.policy.RuleSelection;
import aiprof.validators.rule.facts.BaseGameEditFinder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the findings that a mod has only because it began as a copy of the base game's files. */
final class InheritedFindingDetector {
    private final Validator validator;
    private List<WorkspaceEntry> compared = List.of();
    private Set<Trait> traits = Set.of();

    /** The parts of a finding that must match in both copies. The message holds the other values that it rests on. */
    private record Trait(FindingIdentity identity, int level, Severity severity, String value, String message) {
        static Trait of(Finding finding, Map<SourceFile, WorkspaceEntry> entries) {
            WorkspaceEntry entry = entries.get(finding.origin().file());
            int level = entry != null && entry.isList() ? entry.installedLevel() : 0;
            return new Trait(
                    FindingIdentity.of(finding), level, finding.severity(), finding.value(), finding.message());
        }
    }

    InheritedFindingDetector(RuleSelection selection) {
        this.validator = new Validator(selection::allows, rule -> false);
    }

    /** A read problem is never inherited: OniSplit must compile the mod's copy, whatever the base game's contains. */
    Predicate<Finding> in(Workspace workspace, List<Finding> findings) {
        if (!workspace.hasBase() || findings.isEmpty()) {
            return finding -> false;
        }
        Set<String> faulty = findings.stream().map(Finding::resource).collect(Collectors.toSet());
        List<WorkspaceEntry> copies = Stream.concat(
                        workspace.modEntries().stream(),
                        workspace.sources().stream().filter(WorkspaceEntry::isScript))
                .filter(entry -> faulty.contains(entry.name()) || !entry.name().startsWith(ProfileKind.TRAM.prefix()))
                .filter(entry -> workspace
                        .baseCopyOf(entry)
                        // A file edited in place, inside the base game's folder, must not inherit findings from itself.
                        .filter(original -> !original.input().isSameFileAs(entry.input()))
                        .isPresent())
                .toList();
        if (copies.stream().map(WorkspaceEntry::name).noneMatch(faulty::contains)) {
            return finding -> false;
        }
        List<WorkspaceEntry> originals = copies.stream()
                .flatMap(entry -> workspace.baseCopyOf(entry).stream())
                .toList();
        Map<SourceFile, WorkspaceEntry> originalOf = new HashMap<>();
        originals.forEach(original -> originalOf.put(original.resource().file(), original));
        copies.forEach(copy -> originalOf.put(
                copy.resource().file(), workspace.baseCopyOf(copy).orElseThrow()));
        if (!originals.equals(compared)) {
            compared = originals;
            traits = validator.findings(workspace.baseCopies(copies)).stream()
                    .map(finding -> Trait.of(finding, originalOf))
                    .collect(Collectors.toSet());
        }
        BaseGameEditFinder edits = new BaseGameEditFinder(workspace);
        return finding -> originalOf.containsKey(finding.origin().file())
                && traits.contains(Trait.of(finding, originalOf))
                && !edits.changesARelatedValueOf(finding)
                && !isInAPatch(finding, workspace);
    }

    /** A finding is placed on a patch's line only if the patch changed what it rests on. */
    private static boolean isInAPatch(Finding finding, Workspace workspace) {
        return workspace.patched().stream().anyMatch(patched -> patched.blame().isInPatch(finding.origin()));
    }
}
