package aiprof.model.workspace;

import aiprof.model.bind.Profile;
import aiprof.model.index.BaseIndex;
import aiprof.model.input.FileType;
import aiprof.model.input.InputFile;
import aiprof.model.profile.Kind;
import aiprof.model.resource.Instance;
import aiprof.model.resource.Resource;
import aiprof.model.source.NotChecked;
import aiprof.model.source.Origin;
import aiprof.model.source.SourceFile;
import aiprof.model.source.Words;
import aiprof.model.tree.Located;
import aiprof.model.tree.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A mod's files over the base game's. Entries are immutable, so a changed file needs only a new workspace around them. */
public final class Workspace {
    private static final int MOST_NAMED = 3;

    private final List<Entry> sources;
    private final List<Entry> mod;
    private final List<Entry> base;
    private final Layers layers;
    private final Map<String, List<Entry>> byName = new HashMap<>();
    private final Map<Kind, List<Entry>> collections = new EnumMap<>(Kind.class);
    private final Map<Node, Entry> byRoot = new ConcurrentHashMap<>();
    private final Map<Class<?>, Object> shared = new ConcurrentHashMap<>();
    private final Map<Class<?>, List<Instance>> byModel = new HashMap<>();
    private final Map<SourceFile, Entry> bySource = new HashMap<>();
    private @Nullable Workspace game;

    /** Layers the mod's files as the installer would, and applies the patches among them. */
    public Workspace(List<Entry> sources, List<Entry> base) {
        this.sources = List.copyOf(sources);
        this.base = List.copyOf(base);
        sources.parallelStream().forEach(Entry::resource);
        layers = new Layers(this.sources, this.base);
        mod = layers.mod;
        for (Entry entry : mod) {
            for (Instance instance : open(entry).instances()) {
                byModel.computeIfAbsent(instance.kind().model(), unused -> new ArrayList<>())
                        .add(instance);
                if (instance.kind().isObject()) {
                    collections
                            .computeIfAbsent(instance.kind(), unused -> new ArrayList<>())
                            .add(entry);
                }
            }
            index(entry);
        }
        base.forEach(this::index);
    }

    public static Workspace load(List<Path> mod, List<Path> base) {
        return load(mod, base, path -> false);
    }

    /** {@code excluded} is tested on the absolute, normalized path of each file and folder in the mod. */
    public static Workspace load(List<Path> mod, List<Path> base, Predicate<Path> excluded) {
        return new Loader(mod, base, excluded).load();
    }

    public static Workspace of(List<InputFile> mod, List<InputFile> base) {
        return new Workspace(Loader.entries(mod, false), Patching.ofGame(Loader.entries(base, true)));
    }

    public boolean hasBase() {
        return !base.isEmpty();
    }

    /** The mod's files before layering, with its patches and each {@code Mod_Info.cfg}. */
    public List<Entry> sources() {
        return sources;
    }

    /** The mod's resources after patching, with those that a higher package replaces. */
    public List<Entry> modEntries() {
        return mod;
    }

    public List<Entry> baseEntries() {
        return base;
    }

    /** The user's files as written, each with its reading, patching and packaging problems. */
    public List<Resource> files() {
        return sources.stream()
                .map(entry -> layers.remarks.about(entry.resource()))
                .toList();
    }

    /** The patches that could not be applied, missing packages, and the game data that has so far proved unreadable. */
    public List<NotChecked> notChecked() {
        Stream<NotChecked> unreadable = base.stream()
                .flatMap(entry -> entry.failure().stream())
                .map(problem -> new NotChecked(
                        problem.origin(),
                        "Nothing was checked against this part of the base game. " + problem.message()));
        return Stream.of(layers.remarks.notChecked().stream(), unreadable, outlinesOpened().stream())
                .flatMap(some -> some)
                .toList();
    }

    /** Whether some of the base game is known only from an index without values. */
    public boolean lacksBaseValues() {
        return base.stream().anyMatch(Entry::isOutline);
    }

    private Optional<NotChecked> outlinesOpened() {
        List<Entry> opened = base.stream().filter(Entry::provedOutline).toList();
        String names =
                Words.shortList(opened.stream().map(Entry::name).distinct().toList(), "or", MOST_NAMED);
        return opened.stream()
                .findFirst()
                .map(entry -> new NotChecked(
                        Origin.startOf(SourceFile.withoutText(entry.input().path())),
                        "Nothing was checked against the values in " + names + ". " + BaseIndex.NEEDS_VALUES));
    }

    /** Where one of the user's files is on disk; empty inside an archive, and for the base game's. */
    public synchronized Optional<Path> locationOf(SourceFile file) {
        if (bySource.isEmpty()) {
            sources.forEach(entry -> bySource.put(entry.resource().file(), entry));
        }
        return Optional.ofNullable(bySource.get(file))
                .map(entry -> entry.input().location());
    }

    /** Whether the entry is installed; false if a higher package ships the same file. */
    public boolean isInForce(Entry entry) {
        return !layers.replaced.containsKey(entry);
    }

    /** The file that is installed in its place, before any patches. */
    public Optional<Entry> replacementOf(Entry entry) {
        return Optional.ofNullable(layers.replaced.get(entry));
    }

    /**
     * Maps each of the mod's XML files to the {@code .oni} of the same name beside it. Only the XML is an entry of the
     * mod.
     */
    public Map<Entry, Entry> compiled() {
        return Collections.unmodifiableMap(layers.compiled);
    }

    public List<Patched> patched() {
        return layers.patched;
    }

    /** If there is no base game, uses the other version of the mod as the base for this one's patches. */
    public Workspace orOver(Supplier<Workspace> other) {
        if (hasBase()
                || patches().findAny().isEmpty()
                || other.get().patches().findAny().isPresent()) {
            return this;
        }
        Workspace under = other.get();
        return new Workspace(
                sources,
                under.mod.stream().filter(under::isInForce).map(Entry::asBase).toList());
    }

    /** For each patch that did not take its full effect here, the first reason. */
    public List<NotChecked> failedPatches() {
        return patches()
                .flatMap(patch -> layers.remarks.whyFailed(patch.resource()).stream())
                .toList();
    }

    private Stream<Entry> patches() {
        return sources.stream().filter(entry -> entry.type() == FileType.PATCH);
    }

    /** The base game as it is without the mod. */
    public synchronized Workspace game() {
        if (game == null) {
            game = new Workspace(List.of(), base);
        }
        return game;
    }

    public Packages packages() {
        return layers.packages;
    }

    /** This workspace with each patched resource as it was before, but still a part of the mod. */
    public Workspace unpatched() {
        Stream<Entry> targets = patched().stream()
                .map(Patched::target)
                .filter(Entry::isBase)
                .distinct()
                .map(Entry::asMod);
        return new Workspace(
                Stream.concat(sources.stream().filter(entry -> entry.type() != FileType.PATCH), targets)
                        .toList(),
                base);
    }

    /** The base game's own copy of a resource, which the mod's replaces or hides. */
    public Optional<Entry> baseCopyOf(Entry entry) {
        return new Scope(this, entry).baseCopy();
    }

    /** A workspace over the same base, whose mod is the base game's own copies of some resources. */
    public Workspace baseCopies(Collection<Entry> entries) {
        return new Workspace(
                entries.stream()
                        .flatMap(entry -> baseCopyOf(entry).stream())
                        .distinct()
                        .map(Entry::asMod)
                        .toList(),
                base);
    }

    /** The mod's resources, which are the ones that rules look at. */
    public List<Resource> resources() {
        return mod.stream().map(Entry::resource).toList();
    }

    /** Whether the mod has any profile of a kind. Does not bind any profiles. */
    public boolean holds(Kind kind) {
        return byModel.containsKey(kind.model());
    }

    /** The mod's profiles of one class. */
    public <T extends Profile> List<T> profiles(Class<T> model) {
        return byModel.getOrDefault(model, List.of()).stream()
                .map(instance -> model.cast(instance.profile()))
                .toList();
    }

    /** The file that holds a value from this workspace; empty for a copy or a default. */
    public Optional<Entry> entryOf(Located located) {
        return Optional.ofNullable(byRoot.get(located.node().root()));
    }

    /** The scope for resolving references in a profile or any part of one. */
    public Scope scopeOf(Located located) {
        return new Scope(this, byRoot.get(located.node().root()));
    }

    /** The scope for resolving references in a file. */
    public Scope scopeOf(Entry entry) {
        return new Scope(this, entry);
    }

    /** Returns data derived from this workspace, cached by class. The supplier must not call this method. */
    public <T> T shared(Class<T> kind, Supplier<T> maker) {
        return kind.cast(shared.computeIfAbsent(kind, unused -> maker.get()));
    }

    /** The scope for names on the command line, in which everything is visible. */
    public Scope scope() {
        return new Scope(this, null);
    }

    /** Reads an entry and records which profiles belong to it. */
    public Resource open(Entry entry) {
        Resource resource = entry.resource();
        for (Instance instance : resource.instances()) {
            byRoot.putIfAbsent(instance.node(), entry);
        }
        return resource;
    }

    /** Whether all data visible from a file was supplied, so an unresolved name is certainly wrong. */
    boolean knowsAllFor(@Nullable Entry from) {
        return layers.gameIsWhole && !lacksDependency(from);
    }

    boolean lacksDependency(@Nullable Entry from) {
        return from != null && layers.packages.lacksDependency(from);
    }

    private void index(Entry entry) {
        if (entry.isResource()) {
            byName.computeIfAbsent(entry.name(), unused -> new ArrayList<>(1)).add(entry);
        }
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
