package aiprof.validators.policy;

import aiprof.model.profile.Resource;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.source.RelatedLocation;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import aiprof.model.source.UsageException;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.FindingIdentity;
import aiprof.validators.finding.HiddenReason;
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
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Hides accepted findings. Each entry hides one finding, so a second finding of the same rule in the same place is
 * still new.
 */
public final class Baseline {
    /** A baseline with no entries. */
    public static final Baseline EMPTY = new Baseline(List.of());

    private final List<Entry> entries;

    private record Key(FindingIdentity identity, String value) {}

    private Baseline(List<Entry> entries) {
        this.entries = entries;
    }

    public static Baseline read(Path file) {
        if (!Files.exists(file)) {
            throw new UsageException("The baseline '" + file + "' does not exist. Create it with --update-baseline.");
        }
        return new Baseline(BaselineFile.read(file));
    }

    /**
     * Writes a report's findings to the baseline. Old entries are removed, except those of rules that did not run and
     * of files that exist but were not checked.
     */
    public static Baseline update(
            Path file, ValidationReport report, List<Resource> checked, Predicate<String> ruleRan) {
        Path folder = Project.absolute(file.resolveSibling("."));
        Set<String> files = checked.stream()
                .filter(resource -> resource.status() != Resource.Status.UNREADABLE)
                .map(resource -> from(folder, resource.file()))
                .collect(Collectors.toSet());
        List<Entry> entries = new ArrayList<>();
        for (Finding finding : report.findings()) {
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
        return new Baseline(entries);
    }

    /**
     * Hides the findings that match an entry, trying the strictest match first: same element and value, same value in a
     * renumbered list item, same element, then a conflict now reported on the other profile.
     */
    public ValidationReport hide(ValidationReport report, List<Resource> checked) {
        if (entries.isEmpty()) {
            return report;
        }
        Map<SourceFile, List<ResourceInstance>> instances = new HashMap<>();
        checked.forEach(resource -> instances.put(resource.file(), resource.instances()));
        List<Entry> unused = new ArrayList<>(entries);
        ValidationReport rest = report;
        for (BiFunction<FindingIdentity, String, Key> keyOf : List.<BiFunction<FindingIdentity, String, Key>>of(
                Key::new,
                (identity, value) -> new Key(identity.withoutPositions(), value),
                (identity, value) -> new Key(identity, ""))) {
            rest = match(rest, unused, keyOf, finding -> List.of(FindingIdentity.of(finding)));
        }
        return match(rest, unused, Key::new, finding -> otherEnds(finding, instances));
    }

    private static ValidationReport match(
            ValidationReport report,
            List<Entry> unused,
            BiFunction<FindingIdentity, String, Key> keyOf,
            Function<Finding, List<FindingIdentity>> identities) {
        Map<Key, List<Entry>> byKey = new LinkedHashMap<>();
        unused.sort(Comparator.comparing(Entry::severity));
        for (Entry entry : unused) {
            byKey.computeIfAbsent(keyOf.apply(entry.identity(), entry.value()), key -> new ArrayList<>())
                    .add(entry);
        }
        ValidationReport rest = report.hiding(
                HiddenReason.BASELINE,
                finding -> identities.apply(finding).stream()
                        .anyMatch(identity ->
                                take(byKey.getOrDefault(keyOf.apply(identity, finding.value()), List.of()), finding)));
        unused.clear();
        byKey.values().forEach(unused::addAll);
        return rest;
    }

    private static boolean take(List<Entry> candidates, Finding finding) {
        for (int i = 0; i < candidates.size(); i++) {
            if (candidates.get(i).severity().isAtLeast(finding.severity())) {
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
