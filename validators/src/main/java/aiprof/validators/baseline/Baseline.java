package aiprof.validators.baseline;

import aiprof.model.resource.Instance;
import aiprof.model.resource.Resource;
import aiprof.model.source.Label;
import aiprof.model.source.Origin;
import aiprof.model.source.SourceFile;
import aiprof.model.source.UsageException;
import aiprof.validators.config.Project;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.Hidden;
import aiprof.validators.finding.Identity;
import aiprof.validators.finding.Report;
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

    private final List<Accepted> entries;

    private record Key(Identity identity, String value) {}

    private Baseline(List<Accepted> entries) {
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
    public static Baseline update(Path file, Report report, List<Resource> checked, Predicate<String> ruleRan) {
        Path folder = Project.absolute(file.resolveSibling("."));
        Set<String> files = checked.stream()
                .filter(resource -> resource.status() != Resource.Status.UNREADABLE)
                .map(resource -> from(folder, resource.file()))
                .collect(Collectors.toSet());
        List<Accepted> entries = new ArrayList<>();
        for (Finding finding : report.findings()) {
            entries.add(new Accepted(
                    Identity.of(finding),
                    finding.severity(),
                    finding.value(),
                    from(folder, finding.origin().file())));
        }
        Set<Accepted> current = Set.copyOf(entries);
        for (Accepted old : Files.exists(file) ? BaselineFile.read(file) : List.<Accepted>of()) {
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
    public Report hide(Report report, List<Resource> checked) {
        if (entries.isEmpty()) {
            return report;
        }
        Map<SourceFile, List<Instance>> instances = new HashMap<>();
        checked.forEach(resource -> instances.put(resource.file(), resource.instances()));
        List<Accepted> unused = new ArrayList<>(entries);
        Report rest = report;
        for (BiFunction<Identity, String, Key> keyOf : List.<BiFunction<Identity, String, Key>>of(
                Key::new,
                (identity, value) -> new Key(identity.withoutPositions(), value),
                (identity, value) -> new Key(identity, ""))) {
            rest = match(rest, unused, keyOf, finding -> List.of(Identity.of(finding)));
        }
        return match(rest, unused, Key::new, finding -> otherEnds(finding, instances));
    }

    private static Report match(
            Report report,
            List<Accepted> unused,
            BiFunction<Identity, String, Key> keyOf,
            Function<Finding, List<Identity>> identities) {
        Map<Key, List<Accepted>> byKey = new LinkedHashMap<>();
        unused.sort(Comparator.comparing(Accepted::severity));
        for (Accepted entry : unused) {
            byKey.computeIfAbsent(keyOf.apply(entry.identity(), entry.value()), key -> new ArrayList<>())
                    .add(entry);
        }
        Report rest = report.hiding(
                Hidden.BASELINE,
                finding -> identities.apply(finding).stream()
                        .anyMatch(identity ->
                                take(byKey.getOrDefault(keyOf.apply(identity, finding.value()), List.of()), finding)));
        unused.clear();
        byKey.values().forEach(unused::addAll);
        return rest;
    }

    private static boolean take(List<Accepted> candidates, Finding finding) {
        for (int i = 0; i < candidates.size(); i++) {
            if (candidates.get(i).severity().isAtLeast(finding.severity())) {
                candidates.remove(i);
                return true;
            }
        }
        return false;
    }

    /** A conflict between two profiles is reported on the later one, so reordering them moves the finding. */
    private static List<Identity> otherEnds(Finding finding, Map<SourceFile, List<Instance>> instances) {
        List<Identity> ends = new ArrayList<>();
        for (Label label : finding.related()) {
            for (Instance instance : instances.getOrDefault(label.origin().file(), List.of())) {
                Origin extent = instance.node().place().extent();
                if (extent.start() <= label.origin().start() && label.origin().start() < extent.end()) {
                    ends.add(Identity.of(finding).inProfile(instance.node().profileLabel()));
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
