package aiprof.model.workspace;

import aiprof.model.field.FieldNode;
import aiprof.model.field.Located;
import aiprof.model.field.Profile;
import aiprof.model.format.index.BaseIndexReader;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.FileWrite;
import aiprof.model.source.NotCheckedItem;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import aiprof.model.workspace.input.FileType;
import aiprof.model.workspace.input.InputFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A mod's files over the base game's. Entries are immutable, so a changed file needs only a new workspace around them. */
public final class Workspace {
    private static final int MOST_NAMED = 3;

    private final Map<ResourceInstance, ResourceInstance> completed = new ConcurrentHashMap<>();
    private final List<WorkspaceEntry> sources;
    private final List<WorkspaceEntry> mod;
    private final List<WorkspaceEntry> base;
    private final ModLayerResolver layers;
    private final List<Resource> checked;
    private final Map<String, List<WorkspaceEntry>> byName = new HashMap<>();
    private final Map<ProfileKind, Set<WorkspaceEntry>> collections = new EnumMap<>(ProfileKind.class);
    private final Map<FieldNode, WorkspaceEntry> byRoot = new ConcurrentHashMap<>();
    private final DerivedDataCache derivedData = new DerivedDataCache(this);
    private final Map<Class<?>, List<ResourceInstance>> byModel = new HashMap<>();
    private final Map<SourceFile, WorkspaceEntry> bySource = new HashMap<>();
    private final ReferenceIndex references = new ReferenceIndex(this);
    private final ProjectScriptSettings scriptSettings;
    private final WorkspaceScriptFolders scripts;
    private @Nullable Workspace game;

    public Workspace(List<WorkspaceEntry> sources, List<WorkspaceEntry> base) {
        this(sources, base, ProjectScriptSettings.NONE);
    }

    /** Layers the mod's files as the installer would, and applies the patches among them. */
    Workspace(List<WorkspaceEntry> sources, List<WorkspaceEntry> base, ProjectScriptSettings scriptSettings) {
        this(List.copyOf(sources), List.copyOf(base), layered(sources, base), scriptSettings, null);
    }

    /** {@code checked} is what the rules look at; null for the mod's resources. */
    private Workspace(
            List<WorkspaceEntry> sources,
            List<WorkspaceEntry> base,
            ModLayerResolver layers,
            ProjectScriptSettings scriptSettings,
            @Nullable List<Resource> checked) {
        this.sources = sources;
        this.base = base;
        this.layers = layers;
        this.scriptSettings = scriptSettings;
        this.scripts = new WorkspaceScriptFolders(this, scriptSettings);
        mod = layers.mod;
        for (WorkspaceEntry entry : mod) {
            for (ResourceInstance instance : open(entry).instances()) {
                if (instance.kind().isObject()) {
                    collections
                            .computeIfAbsent(instance.kind(), unused -> new LinkedHashSet<>())
                            .add(entry);
                }
            }
            index(entry);
        }
        base.forEach(this::index);
        this.checked = checked != null
                ? checked
                : mod.stream().map(WorkspaceEntry::resource).toList();
        for (Resource resource : this.checked) {
            resource.instances()
                    .forEach(instance -> byModel.computeIfAbsent(instance.kind().model(), unused -> new ArrayList<>())
                            .add(instance));
        }
    }

    private static ModLayerResolver layered(List<WorkspaceEntry> sources, List<WorkspaceEntry> base) {
        sources.parallelStream().forEach(WorkspaceEntry::resource);
        return new ModLayerResolver(sources, base);
    }

    public static Workspace load(List<Path> mod, List<Path> base) {
        return new WorkspaceLoader(mod, base, path -> false).load();
    }

    public static Workspace of(List<InputFile> mod, List<InputFile> base) {
        return new Workspace(
                WorkspaceLoader.entries(mod, false), WorkspacePatchApplier.ofGame(WorkspaceLoader.entries(base, true)));
    }

    /** This mod as it would be with some files written. */
    public Workspace with(List<FileWrite> files) {
        List<WorkspaceEntry> changed = new ArrayList<>(sources());
        for (FileWrite file : files) {
            int place = IntStream.range(0, changed.size())
                    .filter(index -> changed.get(index).input().isAt(file.location()))
                    .findFirst()
                    .orElse(-1);
            InputFile input = place < 0
                    ? InputFile.unsaved(
                            file.location().normalize().toString().replace('\\', '/'),
                            file.location(),
                            false,
                            file.text())
                    : InputFile.unsaved(
                            changed.get(place).input().path(),
                            file.location(),
                            changed.get(place).input().named(),
                            file.text());
            if (place < 0) {
                changed.addAll(WorkspaceEntry.of(input, false));
            } else {
                changed.set(place, WorkspaceEntry.of(input, false).get(0));
            }
        }
        return withSources(changed);
    }

    /** A workspace with the same game and settings, and other files in the mod. */
    public Workspace withSources(List<WorkspaceEntry> others) {
        return new Workspace(others, base, scriptSettings);
    }

    public WorkspaceScriptFolders scripts() {
        return scripts;
    }

    public boolean hasBase() {
        return !base.isEmpty();
    }

    /** The mod's files before layering, with its patches and each {@code Mod_Info.cfg}. */
    public List<WorkspaceEntry> sources() {
        return sources;
    }

    /** The mod's resources after patching, with those that a higher package replaces. */
    public List<WorkspaceEntry> modEntries() {
        return mod;
    }

    public List<WorkspaceEntry> baseEntries() {
        return base;
    }

    /** The user's files as written, each with its reading, patching and packaging problems. */
    public List<Resource> files() {
        return sources.stream()
                .map(entry -> layers.layeringProblems.about(entry.resource()))
                .toList();
    }

    /** The patches that could not be applied, missing packages, and the game data that has so far proved unreadable. */
    public List<NotCheckedItem> notChecked() {
        Stream<NotCheckedItem> unreadable = base.stream()
                .flatMap(entry -> entry.failure().stream())
                .map(problem -> new NotCheckedItem(
                        problem.origin(),
                        "Nothing was checked against this part of the base game. " + problem.description()));
        return Stream.of(layers.layeringProblems.notChecked().stream(), unreadable, outlinesOpened().stream())
                .flatMap(some -> some)
                .toList();
    }

    /** Whether some of the base game is known only from an index without values. */
    public boolean lacksBaseValues() {
        return base.stream().anyMatch(WorkspaceEntry::isOutline);
    }

    /** Whether the base is an index from before version 0.2.0, which has nothing of a level but its characters' profiles. */
    public boolean lacksLevelObjects() {
        return !named(BaseIndexReader.NO_LEVEL_OBJECTS).isEmpty();
    }

    private Optional<NotCheckedItem> outlinesOpened() {
        List<WorkspaceEntry> opened =
                base.stream().filter(WorkspaceEntry::provedOutline).toList();
        String names = EnglishWords.shortList(
                opened.stream().map(WorkspaceEntry::name).distinct().toList(), "or", MOST_NAMED);
        return opened.stream()
                .findFirst()
                .map(entry -> new NotCheckedItem(
                        SourceRange.startOf(SourceFile.withoutText(entry.input().path())),
                        "Nothing was checked against the values in " + names + ". " + BaseIndexReader.NEEDS_VALUES));
    }

    /** Where one of the user's files is on disk; empty inside an archive, and for the base game's. */
    public synchronized Optional<Path> locationOf(SourceFile file) {
        if (bySource.isEmpty()) {
            sources.forEach(entry -> bySource.put(entry.resource().file(), entry));
        }
        return Optional.ofNullable(bySource.get(file))
                .map(entry -> entry.input().location());
    }

    /** Whether the entry is installed; false if a higher package ships the same file, or it repeats another. */
    public boolean isInForce(WorkspaceEntry entry) {
        return !layers.replaced.containsKey(entry);
    }

    /** The file that is installed in its place, before any patches. */
    public Optional<WorkspaceEntry> replacementOf(WorkspaceEntry entry) {
        return Optional.ofNullable(layers.replaced.get(entry));
    }

    /** Maps each of the mod's XML files to the nearest file compiled from it. Only the XML is an entry of the mod. */
    public Map<WorkspaceEntry, WorkspaceEntry> compiled() {
        return Collections.unmodifiableMap(layers.copies.compiled);
    }

    /** The equal file that counts in place of one of the mod's; empty if it counts itself. */
    public Optional<WorkspaceEntry> equalCopyOf(WorkspaceEntry source) {
        return Optional.ofNullable(layers.copies.repeated.get(source));
    }

    /** Whether the mod has copies of a resource or of a patch that differ. */
    public boolean hasConflicts() {
        return !layers.copies.conflicts.isEmpty();
    }

    /** Refuses an entry whose content depends on which of two differing copies is meant. */
    public void requireNoConflict(WorkspaceEntry entry) {
        layers.copies.requireNoConflict(entry);
    }

    /** Refuses to edit one of several copies, even equal ones, unless the user named its file or all are edited. */
    public void requireOnlyCopy(WorkspaceEntry entry, Collection<WorkspaceEntry> edited) {
        layers.copies.requireOnlyCopy(
                entry,
                named(entry.name()).stream()
                        .filter(other -> !edited.contains(other))
                        .toList());
    }

    public List<PatchedResource> patched() {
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
                under.mod.stream()
                        .filter(under::isInForce)
                        .map(WorkspaceEntry::asBase)
                        .toList(),
                scriptSettings);
    }

    /** For each patch that did not take its full effect here, the first reason. */
    public List<NotCheckedItem> failedPatches() {
        return patches()
                .flatMap(patch -> layers.layeringProblems.whyFailed(patch.resource()).stream())
                .toList();
    }

    private Stream<WorkspaceEntry> patches() {
        return sources.stream().filter(entry -> entry.type() == FileType.PATCH);
    }

    /** The base game as it is without the mod. */
    public synchronized Workspace game() {
        if (game == null) {
            game = withSources(List.of());
        }
        return game;
    }

    public ReferenceIndex references() {
        return references;
    }

    public WorkspacePackages packages() {
        return layers.packages;
    }

    /** This workspace with each patched resource as it was before, but still a part of the mod. */
    public Workspace unpatched() {
        Stream<WorkspaceEntry> targets = patched().stream()
                .map(PatchedResource::target)
                .filter(WorkspaceEntry::isBase)
                .distinct()
                .map(WorkspaceEntry::asMod);
        return withSources(Stream.concat(sources.stream().filter(entry -> entry.type() != FileType.PATCH), targets)
                .toList());
    }

    /** The base game's own copy of a resource, which the mod's replaces or hides. */
    public Optional<WorkspaceEntry> baseCopyOf(WorkspaceEntry entry) {
        return entry.isScript()
                ? base.stream()
                        .filter(original -> original.name().equals(entry.name()))
                        .findFirst()
                : new ReferenceScope(this, entry).baseCopy();
    }

    /** A workspace over the same base, whose mod is the base game's own copies of some resources. */
    public Workspace baseCopies(Collection<WorkspaceEntry> entries) {
        return withSources(entries.stream()
                .flatMap(entry -> baseCopyOf(entry).stream())
                .distinct()
                .map(WorkspaceEntry::asMod)
                .toList());
    }

    /** The mod's resources, which are the ones that rules look at. */
    public List<Resource> resources() {
        return checked;
    }

    /** The same files, of which the rules look at these profiles of the game in place of the mod's. */
    public Workspace checking(Map<WorkspaceEntry, List<ResourceInstance>> profiles) {
        List<Resource> parts = new ArrayList<>();
        profiles.forEach((entry, instances) -> parts.add(
                new Resource(entry.name(), entry.resource().file(), Resource.Status.READ, instances, List.of())));
        Workspace view = new Workspace(sources, base, layers, scriptSettings, parts);
        profiles.keySet().forEach(view::open);
        return view;
    }

    /** Whether the mod has any profile of a kind. Does not bind any profiles. */
    public boolean holds(ProfileKind kind) {
        return byModel.containsKey(kind.model());
    }

    /** The mod's profiles of one class. */
    public <T extends Profile> List<T> profiles(Class<T> model) {
        return byModel.getOrDefault(model, List.of()).stream()
                .map(instance -> model.cast(instance.profile()))
                .toList();
    }

    /** The file that holds a value from this workspace; empty for a copy or a default. */
    public Optional<WorkspaceEntry> entryOf(Located located) {
        return Optional.ofNullable(byRoot.get(located.node().root()));
    }

    /** The scope for resolving references in a profile or any part of one. */
    public ReferenceScope scopeOf(Located located) {
        return new ReferenceScope(this, byRoot.get(located.node().root()));
    }

    /** The scope for resolving references in a file. */
    public ReferenceScope scopeOf(WorkspaceEntry entry) {
        return new ReferenceScope(this, entry);
    }

    /** Returns data derived from this workspace, cached by class. The supplier may ask for other such data. */
    public <T> T shared(Class<T> kind, Supplier<T> maker) {
        return derivedData.shared(kind, maker);
    }

    public DerivedDataCache derivedData() {
        return derivedData;
    }

    /** The scope for names on the command line, in which everything is visible. */
    public ReferenceScope scope() {
        return new ReferenceScope(this, null);
    }

    /** Reads an entry and records which profiles belong to it. */
    public Resource open(WorkspaceEntry entry) {
        Resource resource = entry.resource();
        for (ResourceInstance instance : resource.instances()) {
            byRoot.putIfAbsent(instance.node(), entry);
        }
        return resource;
    }

    /** Whether all data visible from a file was supplied, so an unresolved name is certainly wrong. */
    boolean knowsAllFor(@Nullable WorkspaceEntry from) {
        return layers.gameIsWhole && !lacksDependency(from);
    }

    boolean lacksDependency(@Nullable WorkspaceEntry from) {
        return from != null && layers.packages.lacksDependency(from);
    }

    private void index(WorkspaceEntry entry) {
        if (entry.isResource()) {
            byName.computeIfAbsent(entry.name(), unused -> new ArrayList<>(1)).add(entry);
        }
    }

    List<WorkspaceEntry> named(String resourceName) {
        return byName.getOrDefault(resourceName, List.of());
    }

    Set<String> names() {
        return byName.keySet();
    }

    /** The files that hold objects of a kind, or that are named as if they did. */
    List<WorkspaceEntry> collections(ProfileKind kind) {
        return Stream.concat(collections.getOrDefault(kind, Set.of()).stream(), named(kind.collectionName()).stream())
                .distinct()
                .toList();
    }

    /** An animation whose frames are imported has them from its compiled file. Any other instance is as it is. */
    ResourceInstance asCompiled(WorkspaceEntry entry, ResourceInstance instance) {
        WorkspaceEntry binary = instance.kind() == ProfileKind.TRAM
                        && instance.node().child("Import").isPresent()
                ? compiled().get(entry)
                : null;
        return binary == null
                ? instance
                : completed.computeIfAbsent(
                        instance, source -> ImportedAnimationCompleter.completed(source, binary.resource()));
    }
}
