package aiprof.model.workspace;

import aiprof.model.bind.Profile;
import aiprof.model.input.InputFile;
import aiprof.model.input.Inputs;
import aiprof.model.profile.Kind;
import aiprof.model.resource.Instance;
import aiprof.model.resource.Resource;
import aiprof.model.tree.Located;
import aiprof.model.tree.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A mod's files over the base game's. Entries are immutable, so a changed file needs only a new workspace around them. */
public final class Workspace {
    private final List<Entry> mod;
    private final List<Entry> base;
    private final Map<String, List<Entry>> byName = new HashMap<>();
    private final Map<Kind, List<Entry>> collections = new EnumMap<>(Kind.class);
    private final Map<Node, Entry> byRoot = new ConcurrentHashMap<>();
    private final Map<Class<?>, Object> shared = new ConcurrentHashMap<>();

    public Workspace(List<Entry> mod, List<Entry> base) {
        this.mod = List.copyOf(mod);
        this.base = List.copyOf(base);
        mod.parallelStream().forEach(Entry::resource);
        for (Entry entry : mod) {
            open(entry).instances().stream()
                    .map(Instance::kind)
                    .filter(Kind::isObject)
                    .distinct()
                    .forEach(kind -> collections
                            .computeIfAbsent(kind, unused -> new ArrayList<>())
                            .add(entry));
        }
        Stream.concat(mod.stream(), base.stream())
                .forEach(entry -> byName.computeIfAbsent(entry.name(), unused -> new ArrayList<>())
                        .add(entry));
    }

    public static Workspace load(List<Path> mod, List<Path> base) {
        return of(Inputs.under(mod), Inputs.under(base));
    }

    public static Workspace of(List<InputFile> mod, List<InputFile> base) {
        return new Workspace(
                mod.stream().map(file -> new Entry(file, false)).toList(),
                base.stream().map(file -> new Entry(file, true)).toList());
    }

    public boolean hasBase() {
        return !base.isEmpty();
    }

    public List<Entry> modEntries() {
        return mod;
    }

    public List<Entry> baseEntries() {
        return base;
    }

    /** The mod's resources, which are the ones reported on. */
    public List<Resource> resources() {
        return mod.stream().map(Entry::resource).toList();
    }

    /** The mod's profiles of one class. */
    public <T extends Profile> List<T> profiles(Class<T> model) {
        return mod.stream()
                .flatMap(entry -> entry.resource().profiles(model).stream())
                .toList();
    }

    /** The file that holds something that this workspace gave out; empty for a copy or a default. */
    public Optional<Entry> entryOf(Located located) {
        return Optional.ofNullable(byRoot.get(located.node().root()));
    }

    /** What the references of a profile, or of any part of one, can reach. */
    public Scope scopeOf(Located located) {
        return new Scope(this, byRoot.get(located.node().root()));
    }

    /** The one instance of a class that holds what was worked out from this workspace. Making it may not ask for another. */
    public <T> T shared(Class<T> kind, Supplier<T> maker) {
        return kind.cast(shared.computeIfAbsent(kind, unused -> maker.get()));
    }

    /** What a name on the command line can reach: everything. */
    public Scope scope() {
        return new Scope(this, null);
    }

    /** Reads an entry, and remembers which profiles are its own. */
    public Resource open(Entry entry) {
        Resource resource = entry.resource();
        for (Instance instance : resource.instances()) {
            byRoot.putIfAbsent(instance.node(), entry);
        }
        return resource;
    }

    List<Entry> named(String resourceName) {
        return byName.getOrDefault(resourceName, List.of());
    }

    Set<String> names() {
        return byName.keySet();
    }

    /** The files that hold objects of a kind, or that are named as if they did. */
    List<Entry> collections(Kind kind) {
        return Stream.concat(collections.getOrDefault(kind, List.of()).stream(), named(kind.collectionName()).stream())
                .distinct()
                .toList();
    }
}
