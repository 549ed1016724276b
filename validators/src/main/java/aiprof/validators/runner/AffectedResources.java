package aiprof.validators.runner;

import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The resources that a change may affect: the changed ones, and all that refer to them directly or indirectly. */
final class AffectedResources {
    private AffectedResources() {}

    /**
     * Empty if any resource may be affected: a file was added, removed or renamed, or a file that is not a resource,
     * such as a patch, changed.
     */
    static Optional<Set<String>> of(Workspace before, Workspace after, ReferencedNames referencedNames) {
        Set<WorkspaceEntry> changed = changed(before.modEntries(), after.modEntries());
        if (!namesOf(before).equals(namesOf(after))
                || !changed.containsAll(changed(before.sources(), after.sources()))) {
            return Optional.empty();
        }
        Map<String, List<WorkspaceEntry>> referrers = new HashMap<>();
        for (WorkspaceEntry entry : after.modEntries()) {
            for (ResourceInstance instance : entry.resource().instances()) {
                referencedNames
                        .of(instance)
                        .forEach(name -> referrers
                                .computeIfAbsent(name, unused -> new ArrayList<>())
                                .add(entry));
            }
        }
        Deque<String> pending = new ArrayDeque<>();
        changed.forEach(entry -> pending.addAll(namesOf(entry)));
        if (after.hasBase()) {
            pending.addAll(outsideTheMod(referrers.keySet(), after));
        }
        Set<String> reached = new HashSet<>();
        while (!pending.isEmpty()) {
            String name = pending.pop();
            if (reached.add(name)) {
                referrers.getOrDefault(name, List.of()).stream()
                        .distinct()
                        .forEach(entry -> pending.addAll(namesOf(entry)));
            }
        }
        return Optional.of(reached);
    }

    /** The names not defined in the mod. A base game resource may refer back to the mod, but is not opened to check. */
    private static Set<String> outsideTheMod(Set<String> names, Workspace workspace) {
        ReferenceScope scope = workspace.scope();
        return names.stream()
                .filter(name ->
                        scope.entry(name).filter(entry -> !entry.isBase()).isEmpty())
                .collect(Collectors.toSet());
    }

    private static Set<WorkspaceEntry> changed(List<WorkspaceEntry> before, List<WorkspaceEntry> after) {
        Set<WorkspaceEntry> changed = new HashSet<>(before);
        for (WorkspaceEntry entry : after) {
            if (!changed.remove(entry)) {
                changed.add(entry);
            }
        }
        return changed;
    }

    private static List<String> namesOf(Workspace workspace) {
        return workspace.modEntries().stream()
                .flatMap(entry -> Stream.of(entry.input().path(), entry.name()))
                .toList();
    }

    /** The entry's name, and the names of the object lists that its objects belong to. */
    private static Set<String> namesOf(WorkspaceEntry entry) {
        Set<String> names = new HashSet<>(Set.of(entry.name()));
        entry.resource().instances().stream()
                .map(ResourceInstance::kind)
                .filter(ProfileKind::isObject)
                .forEach(kind -> names.add(kind.collectionName()));
        return names;
    }
}
