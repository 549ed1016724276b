package aiprof.validators.policy;

import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.source.RelatedLocation;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.input.FileType;
import aiprof.model.workspace.input.InputFile;
import aiprof.model.workspace.input.InstallLocation;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.FindingHiddenReason;
import aiprof.validators.finding.FindingIdentity;
import aiprof.validators.finding.ValidationReport;
import aiprof.validators.policy.BaselineFile.Entry;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Hides accepted findings. Each entry hides one finding, so a second finding of the same rule in the same place is
 * still new.
 */
public final class Baseline {
    /** A baseline with no entries. */
    public static final Baseline EMPTY = new Baseline(Map.of(), file -> Optional.empty());

    private final Map<Path, List<Entry>> entriesByFile;
    private final Function<SourceFile, Optional<Path>> baselineOf;

    private record Key(FindingIdentity identity, String value) {}

    private Baseline(Map<Path, List<Entry>> entriesByFile, Function<SourceFile, Optional<Path>> baselineOf) {
        this.entriesByFile = entriesByFile;
        this.baselineOf = baselineOf;
    }

    /** The named file for all findings, or else each mod's own. */
    public static Baseline read(Project project, Optional<Path> named) {
        Map<Path, List<Entry>> entries = new LinkedHashMap<>();
        for (Path file : filesOf(project, named)) {
            if (!Files.exists(file)) {
                throw new UsageException(
                        "The baseline '" + file + "' does not exist. Create it with --update-baseline.");
            }
            entries.put(file, BaselineFile.read(file));
        }
        return new Baseline(entries, source -> named.or(() -> project.baselineOf(source)));
    }

    public static List<Path> filesOf(Project project, Optional<Path> named) {
        return named.map(List::of).orElseGet(project::baselines);
    }

    /**
     * Writes a report's findings to the baselines. Old entries are removed, except those of rules that did not run and
     * of files that exist but were not checked.
     */
    public static Baseline update(
            Project project,
            Optional<Path> named,
            ValidationReport report,
            List<Resource> checked,
            Predicate<String> ruleRan) {
        for (Path file : filesOf(project, named)) {
            List<Finding> own = report.findings().stream()
                    .filter(finding -> named.isPresent()
                            || project.baselineOf(finding.origin().file()).equals(Optional.of(file)))
                    .toList();
            update(file, own, checked, ruleRan);
        }
        return read(project, named);
    }

    /**
     * Hides the findings that match an entry, trying the strictest match first: same element and value, same value in a
     * renumbered list item, same element, then a conflict now reported on the other profile.
     */
    public ValidationReport hide(ValidationReport report, List<Resource> checked) {
        ValidationReport rest = report;
        for (Map.Entry<Path, List<Entry>> baseline : entriesByFile.entrySet()) {
            rest = hide(rest, checked, baseline.getKey(), new ArrayList<>(baseline.getValue()));
        }
        return rest;
    }

    private static void update(Path file, List<Finding> findings, List<Resource> checked, Predicate<String> ruleRan) {
        Path folder = Project.absolute(file.resolveSibling("."));
        Set<String> files = checked.stream()
                .filter(resource -> resource.status() != Resource.Status.UNREADABLE)
                .map(resource -> from(folder, resource.file()))
                .collect(Collectors.toSet());
        List<Entry> entries = new ArrayList<>();
        for (Finding finding : findings) {
            entries.add(new Entry(
                    FindingIdentity.of(finding),
                    finding.severity(),
                    finding.value(),
                    from(folder, finding.origin().file())));
        }
        Set<Entry> current = Set.copyOf(entries);
        for (Entry old : Files.exists(file) ? BaselineFile.read(file) : List.<Entry>of()) {
            boolean judged = current.contains(old)
                    || (files.contains(old.file())
                            && ruleRan.test(old.identity().rule()));
            if (!judged && new File(folder.toFile(), old.file().split("!/", 2)[0]).exists()) {
                entries.add(old);
            }
        }
        BaselineFile.write(file, entries);
    }

    private ValidationReport hide(ValidationReport report, List<Resource> checked, Path file, List<Entry> unused) {
        Path folder = Project.absolute(file.resolveSibling("."));
        Map<SourceFile, List<ResourceInstance>> instances = new HashMap<>();
        checked.forEach(resource -> instances.put(resource.file(), resource.instances()));
        Set<String> files =
                checked.stream().map(resource -> from(folder, resource.file())).collect(Collectors.toSet());
        BiPredicate<Entry, Finding> covers =
                (entry, finding) -> entry.severity().isAtLeast(finding.severity())
                        && baselineOf.apply(finding.origin().file()).equals(Optional.of(file))
                        && isSameOrMoved(entry, from(folder, finding.origin().file()), files);
        ValidationReport rest = report;
        for (BiFunction<FindingIdentity, String, Key> keyOf : List.<BiFunction<FindingIdentity, String, Key>>of(
                Key::new,
                (identity, value) -> new Key(identity.withoutPositions(), value),
                (identity, value) -> new Key(identity, ""))) {
            rest = match(rest, unused, keyOf, finding -> List.of(FindingIdentity.of(finding)), covers);
        }
        return match(rest, unused, Key::new, finding -> otherEnds(finding, instances), covers);
    }

    /**
     * Whether an entry can be about a file. It follows a file that was moved or compiled, but never reaches a namesake
     * of a file that is still there, or another level's list.
     */
    private static boolean isSameOrMoved(Entry entry, String file, Set<String> checked) {
        if (entry.file().equals(file)) {
            return true;
        }
        int oldLevel = InstallLocation.of(entry.file()).level();
        int level = InstallLocation.of(file).level();
        boolean stillThere = checked.contains(entry.file());
        if (entry.identity().resource().startsWith(ProfileKind.LIST_PREFIX)
                && Math.max(0, oldLevel) != Math.max(0, level)) {
            return !stillThere && Math.min(oldLevel, level) == InputFile.NO_LEVEL;
        }
        return !stillThere || FileType.of(entry.file()) != FileType.of(file);
    }

    private static ValidationReport match(
            ValidationReport report,
            List<Entry> unused,
            BiFunction<FindingIdentity, String, Key> keyOf,
            Function<Finding, List<FindingIdentity>> identities,
            BiPredicate<Entry, Finding> covers) {
        Map<Key, List<Entry>> byKey = new LinkedHashMap<>();
        unused.sort(Comparator.comparing(Entry::severity));
        for (Entry entry : unused) {
            byKey.computeIfAbsent(keyOf.apply(entry.identity(), entry.value()), key -> new ArrayList<>())
                    .add(entry);
        }
        ValidationReport rest = report.hiding(
                FindingHiddenReason.BASELINE,
                finding -> identities.apply(finding).stream()
                        .anyMatch(identity -> take(
                                byKey.getOrDefault(keyOf.apply(identity, finding.value()), List.of()),
                                entry -> covers.test(entry, finding))));
        unused.clear();
        byKey.values().forEach(unused::addAll);
        return rest;
    }

    private static boolean take(List<Entry> candidates, Predicate<Entry> covers) {
        for (int i = 0; i < candidates.size(); i++) {
            if (covers.test(candidates.get(i))) {
                candidates.remove(i);
                return true;
            }
        }
        return false;
    }

    /** A conflict between two profiles is reported on the later one, so reordering them moves the finding. */
    private static List<FindingIdentity> otherEnds(Finding finding, Map<SourceFile, List<ResourceInstance>> instances) {
        List<FindingIdentity> ends = new ArrayList<>();
        for (RelatedLocation location : finding.related()) {
            for (ResourceInstance instance :
                    instances.getOrDefault(location.origin().file(), List.of())) {
                SourceRange extent = instance.node().elementPosition().extent();
                if (extent.start() <= location.origin().start()
                        && location.origin().start() < extent.end()) {
                    ends.add(FindingIdentity.of(finding)
                            .inProfile(instance.node().profileLabel()));
                }
            }
        }
        return ends;
    }

    private static String from(Path folder, SourceFile file) {
        Path path = Project.pathOf(file);
        return (Objects.equals(path.getRoot(), folder.getRoot()) ? folder.relativize(path) : path)
                .toString()
                .replace(File.separatorChar, '/');
    }
}
