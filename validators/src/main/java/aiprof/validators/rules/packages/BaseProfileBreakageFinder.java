package aiprof.validators.rules.packages;

import aiprof.model.authoring.diff.FieldChange;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.source.RelatedLocation;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.FindingIdentity;
import aiprof.validators.finding.Severity;
import aiprof.validators.rules.packages.AffectedGameProfiles.Cause;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds what a mod breaks in the game's own profiles, and reports it on the file of the mod that causes it. */
public final class BaseProfileBreakageFinder {
    private static final int MOST_OTHER_CAUSES = 2;

    private final Function<Workspace, List<Finding>> check;
    private Map<WorkspaceEntry, List<ResourceInstance>> lastChecked = Map.of();
    private Set<Object> withoutMod = Set.of();

    public BaseProfileBreakageFinder(Function<Workspace, List<Finding>> check) {
        this.check = check;
    }

    /** The errors and warnings that the game's profiles have only under the mod, apart from those that are known. */
    public List<Finding> in(Workspace workspace, List<Finding> known) {
        AffectedGameProfiles affected = new AffectedGameProfiles(workspace);
        if (affected.profiles.isEmpty()) {
            return List.of();
        }
        Set<Object> reported = known.stream()
                .flatMap(finding -> Stream.of(placeOf(finding), wordsOf(finding)))
                .collect(Collectors.toSet());
        List<Finding> findings = check.apply(workspace.checking(affected.profiles)).stream()
                .filter(finding -> finding.severity() != Severity.NOTE
                        && !reported.contains(placeOf(finding))
                        && !reported.contains(wordsOf(finding)))
                .toList();
        if (!findings.isEmpty() && !affected.profiles.equals(lastChecked)) {
            lastChecked = affected.profiles;
            withoutMod = check.apply(workspace.game().checking(lastChecked)).stream()
                    .map(BaseProfileBreakageFinder::faultOf)
                    .collect(Collectors.toSet());
        }
        Map<Object, List<Finding>> alike = new LinkedHashMap<>();
        for (Finding finding : findings) {
            if (!withoutMod.contains(faultOf(finding))) {
                blamed(finding, affected, workspace)
                        .ifPresent(own -> alike.computeIfAbsent(likenessOf(own), unused -> new ArrayList<>())
                                .add(own));
            }
        }
        return alike.values().stream().map(BaseProfileBreakageFinder::merged).toList();
    }

    private static Object placeOf(Finding finding) {
        return List.of(FindingIdentity.of(finding), finding.origin().file());
    }

    /** Some rules blame the mod for the game's profiles themselves, at another place but in the same words. */
    private static Object wordsOf(Finding finding) {
        return List.of(finding.rule(), finding.message());
    }

    private static Object faultOf(Finding finding) {
        return List.of(FindingIdentity.of(finding), finding.severity(), finding.message());
    }

    /** One change often breaks many characters in the same way. */
    private static Object likenessOf(Finding finding) {
        boolean character = finding.profile().startsWith(ProfileKind.CHAR.name());
        return List.of(
                finding.rule(),
                finding.origin(),
                finding.field(),
                character ? "" : finding.profile() + finding.message());
    }

    private static Optional<Finding> blamed(Finding finding, AffectedGameProfiles affected, Workspace workspace) {
        Map<String, SourceFile> sources = new HashMap<>();
        workspace
                .sources()
                .forEach(entry ->
                        sources.put(entry.input().path(), entry.resource().file()));
        if (sources.containsValue(finding.origin().file())) {
            return Optional.of(finding);
        }
        List<SourceRange> mentioned =
                finding.related().stream().map(RelatedLocation::origin).toList();
        List<Cause> causes = affected.profiles.entrySet().stream()
                .filter(file ->
                        file.getKey().resource().file().equals(finding.origin().file()))
                .flatMap(file -> file.getValue().stream())
                .filter(instance -> instance.node().profileLabel().equals(finding.profile()))
                .flatMap(instance -> affected.causesOf(instance).stream())
                .distinct()
                .sorted(Comparator.comparing((Cause cause) -> rangesOf(cause).noneMatch(mentioned::contains))
                        .thenComparing(
                                cause -> cause.changes().stream().noneMatch(FieldChange.Removed.class::isInstance)))
                .toList();
        if (causes.isEmpty()) {
            return Optional.empty();
        }
        SourceRange origin = rangeOf(causes.get(0), mentioned, sources);
        List<RelatedLocation> related =
                new ArrayList<>(List.of(new RelatedLocation(finding.origin(), "the game's profile")));
        finding.related().stream()
                .filter(other -> !other.origin().equals(origin))
                .forEach(related::add);
        causes.stream()
                .skip(1)
                .limit(MOST_OTHER_CAUSES)
                .forEach(other -> related.add(
                        new RelatedLocation(rangeOf(other, mentioned, sources), "this changes what it uses too")));
        String owner = finding.profile().isEmpty() ? finding.resource() : finding.profile();
        return Optional.of(new Finding(
                finding.rule(),
                finding.severity(),
                finding.crash(),
                origin,
                "This change breaks the game's " + owner + ". " + finding.message(),
                ("Take the change back, or mend that profile in the mod too. " + finding.help()).strip(),
                causes.get(0).entry().name(),
                owner,
                finding.field(),
                finding.value(),
                List.copyOf(related),
                null));
    }

    private static Stream<SourceRange> rangesOf(Cause cause) {
        return cause.changes().stream().map(change -> change.node().sourceRange());
    }

    /** The change that the finding mentions, or the only one, or else the whole file. */
    private static SourceRange rangeOf(Cause cause, List<SourceRange> mentioned, Map<String, SourceFile> sources) {
        return Stream.concat(
                        rangesOf(cause).filter(range -> cause.changes().size() == 1 || mentioned.contains(range)),
                        Stream.of(ChangeDescriber.wholeFile(cause.entry()).sourceRange()))
                .filter(range -> sources.containsValue(range.file()))
                .findFirst()
                .orElseGet(() -> SourceRange.startOf(sources.getOrDefault(
                        cause.entry().input().path(), cause.entry().resource().file())));
    }

    private static Finding merged(List<Finding> alike) {
        Finding first = alike.get(0);
        return alike.size() == 1
                ? first
                : first.reworded(first.message() + " The same holds for " + (alike.size() - 1)
                        + " more of the game's characters.");
    }
}
