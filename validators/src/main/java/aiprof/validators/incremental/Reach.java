package aiprof.validators.incremental;

import aiprof.model.profile.Kind;
import aiprof.model.resource.Instance;
import aiprof.model.workspace.Entry;
import aiprof.model.workspace.Scope;
import aiprof.model.workspace.Workspace;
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
final class Reach {
    private Reach() {}

    /**
     * Empty if any resource may be affected: a file was added, removed or renamed, or a file that is not a resource,
     * such as a patch, changed.
     */
    static Optional<Set<String>> of(Workspace before, Workspace after, Referents referents) {
        Set<Entry> changed = changed(before.modEntries(), after.modEntries());
        if (!namesOf(before).equals(namesOf(after))
                || !changed.containsAll(changed(before.sources(), after.sources()))) {
            return Optional.empty();
        }
        Map<String, List<Entry>> referrers = new HashMap<>();
        for (Entry entry : after.modEntries()) {
            for (Instance instance : entry.resource().instances()) {
                referents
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
        Scope scope = workspace.scope();
        return names.stream()
                .filter(name ->
                        scope.entry(name).filter(entry -> !entry.isBase()).isEmpty())
                .collect(Collectors.toSet());
    }

    private static Set<Entry> changed(List<Entry> before, List<Entry> after) {
        Set<Entry> changed = new HashSet<>(before);
        for (Entry entry : after) {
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
    private static Set<String> namesOf(Entry entry) {
        Set<String> names = new HashSet<>(Set.of(entry.name()));
        entry.resource().instances().stream()
                .map(Instance::kind)
                .filter(Kind::isObject)
                .forEach(kind -> names.add(kind.collectionName()));
        return names;
    }
}
