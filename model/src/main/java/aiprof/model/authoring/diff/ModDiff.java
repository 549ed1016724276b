package aiprof.model.authoring.diff;

import aiprof.model.format.script.ScriptOutlineWriter;
import aiprof.model.format.shape.AiprofFormatReader;
import aiprof.model.profile.Resource;
import aiprof.model.source.NotCheckedItem;
import aiprof.model.source.SourceRange;
import aiprof.model.workspace.DuplicateResourceResolver;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.model.workspace.input.InputFile;
import aiprof.model.workspace.input.ModPackage;
import aiprof.model.workspace.input.ScriptPath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The differences between two versions of a mod. A resource in only one version is compared with the base game's, which
 * the other version uses.
 *
 * @param notChecked what could not be compared
 */
public record ModDiff(
        Workspace before, Workspace after, List<ResourceDiff> resources, List<NotCheckedItem> notChecked) {
    public static ModDiff of(Workspace before, Workspace after) {
        List<WorkspaceEntry> old = inForce(before);
        List<WorkspaceEntry> now = inForce(after);
        Map<WorkspaceEntry, WorkspaceEntry> oldOf = match(old, now);
        Set<WorkspaceEntry> matched = new HashSet<>(oldOf.values());
        List<List<Optional<WorkspaceEntry>>> pairs = new ArrayList<>();
        now.forEach(entry -> pairs.add(
                List.of(Optional.ofNullable(oldOf.get(entry)).or(() -> baseCopy(entry, before)), Optional.of(entry))));
        old.stream()
                .filter(entry -> !matched.contains(entry))
                .forEach(entry -> pairs.add(List.of(Optional.of(entry), baseCopy(entry, after))));
        List<NotCheckedItem> notChecked = new ArrayList<>();
        List<ResourceDiff> resources = new ArrayList<>();
        for (List<Optional<WorkspaceEntry>> pair : pairs) {
            Optional<WorkspaceEntry> unknown = pair.stream()
                    .flatMap(Optional::stream)
                    .filter(ModDiff::isUnknown)
                    .findFirst();
            if (unknown.isPresent()) {
                notChecked.add(new NotCheckedItem(
                        SourceRange.startOf(unknown.get().resource().file()),
                        "The content of " + unknown.get().name() + " is not known, so it was not compared."));
            } else {
                resources.add(ResourceDiff.of(pair.get(0), pair.get(1)));
            }
        }
        resources.removeIf(ResourceDiff::isEmpty);
        resources.sort(
                Comparator.comparingInt((ResourceDiff diff) -> diff.entry().level())
                        .thenComparing(diff -> diff.entry().name()));
        return new ModDiff(
                before,
                after,
                List.copyOf(resources),
                Stream.of(before.notChecked(), after.notChecked(), notChecked)
                        .flatMap(List::stream)
                        .distinct()
                        .toList());
    }

    private static boolean isUnknown(WorkspaceEntry entry) {
        return entry.resource().status() == Resource.Status.UNREADABLE
                || (entry.isScript()
                        && (ScriptOutlineWriter.isOutline(entry.resource().file())
                                || !entry.script().areDefinitionsKnown()))
                || (entry.isBase() && entry.resource().status() != Resource.Status.READ);
    }

    /** Copies of a resource in one version must agree. Arenas and partners are no part of the mod. */
    private static List<WorkspaceEntry> inForce(Workspace workspace) {
        Map<Object, WorkspaceEntry> entries = new LinkedHashMap<>();
        workspace.sources().forEach(workspace::requireNoConflict);
        for (WorkspaceEntry entry : Stream.concat(
                        workspace.modEntries().stream(),
                        workspace.sources().stream().filter(WorkspaceEntry::isScript))
                .toList()) {
            if (workspace.isInForce(entry)
                    && !entry.resource().isPassedOver()
                    && !AiprofFormatReader.isOwn(entry.resource())) {
                entries.merge(
                        List.of(
                                entry.name(),
                                entry.installedLevel(),
                                entry.installLocation().platform()),
                        entry,
                        ModDiff::either);
            }
        }
        return List.copyOf(entries.values());
    }

    private static WorkspaceEntry either(WorkspaceEntry one, WorkspaceEntry other) {
        if (one.isScript() && !one.hasContentOf(other)) {
            int order = Integer.compare(packageNumber(one), packageNumber(other));
            if (order == 0) {
                throw DuplicateResourceResolver.refusal(one, other);
            }
            return order > 0 ? one : other;
        }
        if (!FieldTreeDiffer.of(one.resource(), other.resource()).isEmpty()) {
            throw DuplicateResourceResolver.refusal(one, other);
        }
        return other.isPatched() && !one.isPatched() ? other : one;
    }

    private static int packageNumber(WorkspaceEntry entry) {
        return entry.installLocation().pack().map(ModPackage::number).orElse(-1);
    }

    /** Two explicitly named files are compared with each other, whatever their names. */
    private static Map<WorkspaceEntry, WorkspaceEntry> match(List<WorkspaceEntry> old, List<WorkspaceEntry> now) {
        if (old.size() == 1
                && now.size() == 1
                && old.get(0).input().named()
                && now.get(0).input().named()
                && old.get(0).isScript() == now.get(0).isScript()) {
            return Map.of(now.get(0), old.get(0));
        }
        boolean oneFolderEach = scriptFolders(old) == 1 && scriptFolders(now) == 1;
        Function<WorkspaceEntry, String> key = entry -> oneFolderEach && entry.isScript()
                ? entry.name().substring(entry.name().indexOf('/'))
                : entry.name();
        Map<String, List<WorkspaceEntry>> byName = old.stream().collect(Collectors.groupingBy(key));
        Map<WorkspaceEntry, WorkspaceEntry> oldOf = new HashMap<>();
        for (WorkspaceEntry entry : now) {
            byName.getOrDefault(key.apply(entry), List.of()).stream()
                    .filter(other -> !entry.isScript()
                            || other.installLocation().platform()
                                    == entry.installLocation().platform())
                    .filter(other -> other.installLocation().collidesWith(entry.installLocation())
                            || Math.min(other.level(), entry.level()) == InputFile.NO_LEVEL)
                    .min(Comparator.comparing(other -> other.level() != entry.level()))
                    .ifPresent(other -> oldOf.put(entry, other));
        }
        return oldOf;
    }

    /** How many folders of scripts lie outside any game or package. There a folder's name may be only that of a version. */
    private static long scriptFolders(List<WorkspaceEntry> entries) {
        return entries.stream()
                .filter(WorkspaceEntry::isScript)
                .map(entry -> ScriptPath.of(entry.input().fullPath()))
                .filter(path -> path.depth() == ScriptPath.LOOSE)
                .map(ScriptPath::folder)
                .distinct()
                .count();
    }

    private static Optional<WorkspaceEntry> baseCopy(WorkspaceEntry entry, Workspace other) {
        return other.baseCopyOf(entry)
                .filter(base ->
                        entry.level() <= 0 || base.level() == entry.level() || base.level() == InputFile.NO_LEVEL);
    }
}
