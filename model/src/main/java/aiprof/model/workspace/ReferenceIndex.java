package aiprof.model.workspace;

import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Reference;
import aiprof.model.profile.Resource;
import aiprof.model.profile.ResourceInstance;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Who defines and who uses each target in a workspace. It is filled as it is asked, so the base game is read only where it must be. */
public final class ReferenceIndex {
    private final Workspace workspace;
    private final Map<String, List<String>> namesByPrefix = new ConcurrentHashMap<>();
    private final Map<String, Boolean> inGame = new ConcurrentHashMap<>();
    private long levels = -1;
    private final Map<WorkspaceEntry, ListContent> objects = new ConcurrentHashMap<>();
    private final Map<String, Map<Reference.Target, List<Use>>> usesByTag = new ConcurrentHashMap<>();

    /** A reference, and the file that holds it. */
    public record Use(WorkspaceEntry entry, Reference reference) {}

    /**
     * The objects of one file.
     *
     * @param first the first object that each target leads to
     * @param uncertain whether an id or a name could not be read, so that any target may be there
     */
    record ListContent(Map<Reference.Target, ResourceInstance> first, Set<Reference.By> uncertain) {}

    ReferenceIndex(Workspace workspace) {
        this.workspace = workspace;
    }

    /** The references in the mod's files. */
    public List<Use> inMod() {
        return workspace.modEntries().stream().flatMap(this::usesIn).toList();
    }

    /** The references to a target from the installed files of the mod and the game, on any level. */
    public List<Use> usesOf(Reference.Target target) {
        return usesByTag.computeIfAbsent(target.tag(), this::usesOfTag).getOrDefault(target, List.of());
    }

    /** The references that lead to a profile, and not to another with the same id. */
    public List<Use> usesOf(ResourceInstance used) {
        return used.targets().stream()
                .flatMap(target -> usesOf(target).stream())
                .filter(use -> use.reference().target().by() == Reference.By.RESOURCE || leadsTo(use, used))
                .toList();
    }

    private boolean leadsTo(Use use, ResourceInstance used) {
        Reference.Target target = use.reference().target();
        return use.entry().isScript()
                ? workspace.scripts().of(use.entry()).stream()
                        .anyMatch(folder -> folder.find(target).equals(Optional.of(used)))
                : workspace.scopeOf(use.entry()).find(target).found().equals(Optional.of(used));
    }

    /**
     * The names of some files, and of all the mod's resources that refer to them, directly or not. A resource of the base
     * game may refer back to the mod, so each one that the mod uses is taken to do so.
     */
    public Set<String> dependentsOf(Collection<WorkspaceEntry> changed) {
        Map<String, Set<WorkspaceEntry>> users = new HashMap<>();
        for (Use use : inMod()) {
            if (use.reference().target().kind().isPresent()) {
                users.computeIfAbsent(use.reference().target().holder(), unused -> new HashSet<>())
                        .add(use.entry());
            }
        }
        Deque<String> pending = new ArrayDeque<>();
        changed.forEach(entry -> pending.addAll(namesOf(entry)));
        if (workspace.hasBase()) {
            users.keySet().stream()
                    .filter(name -> workspace
                            .scope()
                            .entry(name)
                            .map(WorkspaceEntry::isBase)
                            .orElse(true))
                    .forEach(pending::add);
        }
        Set<String> reached = new HashSet<>();
        while (!pending.isEmpty()) {
            String name = pending.pop();
            if (reached.add(name)) {
                users.getOrDefault(name, Set.of()).forEach(entry -> pending.addAll(namesOf(entry)));
            }
        }
        return reached;
    }

    List<String> namesWith(String prefix) {
        return namesByPrefix.computeIfAbsent(
                prefix,
                unused -> workspace.names().stream()
                        .filter(name -> name.startsWith(prefix))
                        .map(name -> name.substring(prefix.length()))
                        .sorted()
                        .toList());
    }

    boolean gameHas(String prefix) {
        return inGame.computeIfAbsent(
                prefix,
                unused -> workspace.baseEntries().stream()
                        .anyMatch(entry -> entry.name().startsWith(prefix)));
    }

    synchronized boolean hasSeveralLevels() {
        if (levels < 0) {
            levels = Stream.concat(workspace.modEntries().stream(), workspace.baseEntries().stream())
                    .mapToInt(WorkspaceEntry::level)
                    .filter(level -> level > 0)
                    .distinct()
                    .count();
        }
        return levels > 1;
    }

    ListContent objectsIn(WorkspaceEntry entry) {
        return objects.computeIfAbsent(entry, unused -> {
            ListContent found = new ListContent(new LinkedHashMap<>(), EnumSet.noneOf(Reference.By.class));
            Resource resource = workspace.open(entry);
            if (resource.status() == Resource.Status.UNREADABLE) {
                found.uncertain.addAll(EnumSet.allOf(Reference.By.class));
            }
            for (ResourceInstance object : resource.instances()) {
                object.targets().forEach(target -> found.first.putIfAbsent(target, object));
                if (object.idField().isPresent() && object.number().isEmpty()) {
                    found.uncertain.add(Reference.By.ID);
                }
                if (object.nameField().filter(name -> name.value() == null).isPresent()) {
                    found.uncertain.add(Reference.By.NAME);
                }
            }
            return found;
        });
    }

    private Map<Reference.Target, List<Use>> usesOfTag(String tag) {
        List<ProfileKind> referring = ProfileKind.where(kind -> !kind.isPart()
                && kind.table().walk().anyMatch(field -> field.refersTo().equals(tag)));
        Stream<WorkspaceEntry> ofGame = workspace.baseEntries().stream()
                .filter(entry -> ProfileKind.ofResource(entry.name())
                        .filter(referring::contains)
                        .isPresent())
                .filter(entry -> workspace.named(entry.name()).stream().noneMatch(copy -> replaces(copy, entry)));
        Stream<Use> inProfiles = Stream.concat(workspace.modEntries().stream(), ofGame)
                .filter(workspace::isInForce)
                .flatMap(this::usesIn)
                .filter(use -> use.reference().target().tag().equals(tag));
        return Stream.concat(inProfiles, workspace.scripts().usesOf(tag))
                .collect(Collectors.groupingBy(use -> use.reference().target()));
    }

    private static boolean replaces(WorkspaceEntry copy, WorkspaceEntry original) {
        return !copy.isBase() && (copy.level() <= 0 || original.level() <= 0 || copy.level() == original.level());
    }

    private Stream<Use> usesIn(WorkspaceEntry entry) {
        return workspace.open(entry).references().stream().map(reference -> new Use(entry, reference));
    }

    /** The entry's name, and the names of the lists that its objects belong to. */
    private static List<String> namesOf(WorkspaceEntry entry) {
        Stream<String> lists = entry.resource().instances().stream()
                .map(ResourceInstance::kind)
                .filter(ProfileKind::isObject)
                .map(ProfileKind::collectionName);
        return Stream.concat(Stream.of(entry.name()), lists).distinct().toList();
    }
}
