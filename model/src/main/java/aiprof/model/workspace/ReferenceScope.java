package aiprof.model.workspace;

import aiprof.model.field.LinkValue;
import aiprof.model.field.Located;
import aiprof.model.field.Profile;
import aiprof.model.field.TextValue;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Reference;
import aiprof.model.profile.Resource;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.workspace.input.FileType;
import aiprof.model.workspace.input.InputFile;
import aiprof.model.workspace.input.InstallLocation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Resolves references as the game would for one file: its own level first, then the global level 0; the mod before the base. */
public final class ReferenceScope {
    private final Workspace workspace;
    private final @Nullable WorkspaceEntry from;
    private final Consumer<String> asked;
    private final Map<String, ResourceInstance> edited;

    ReferenceScope(Workspace workspace, @Nullable WorkspaceEntry from) {
        this(workspace, from, name -> {}, Map.of());
    }

    private ReferenceScope(
            Workspace workspace,
            @Nullable WorkspaceEntry from,
            Consumer<String> asked,
            Map<String, ResourceInstance> edited) {
        this.edited = edited;
        this.asked = asked;
        this.workspace = workspace;
        this.from = from;
    }

    /**
     * This scope with a listener that receives each resource name a lookup depends on; for {@link #names}, the kind's
     * prefix.
     */
    public ReferenceScope recording(Consumer<String> listener) {
        return new ReferenceScope(workspace, from, listener, edited);
    }

    /** This scope, in which the name of a resource leads to an edited copy of it. */
    public ReferenceScope withEdited(ResourceInstance copy) {
        Map<String, ResourceInstance> copies = new HashMap<>(edited);
        copies.put(copy.node().resource(), copy);
        return new ReferenceScope(workspace, from, asked, copies);
    }

    public Workspace workspace() {
        return workspace;
    }

    /**
     * Data that follows from a profile, or a part of one, and from the resources that it leads to. It is made once,
     * unless either is an edited copy. A {@link #recording} scope hears of its lookups every time.
     */
    public <T> T derived(Class<T> kind, Located source, Function<ReferenceScope, T> maker) {
        return edited.isEmpty() && workspace.entryOf(source).isPresent()
                ? workspace.derivedData().derived(kind, source, this, maker)
                : maker.apply(this);
    }

    void replayLookups(Set<String> names) {
        names.forEach(asked);
    }

    /** A resource by the bare name that a character, a melee profile or a weapon gives it. */
    public <T extends Profile> LookupResult<T> named(Class<T> model, String name) {
        return resource(model, ProfileKind.of(model).prefix() + name);
    }

    /** The class that a character or a melee profile names, if it was supplied. */
    public Optional<CharacterClass> classNamedBy(TextValue field) {
        return field.given().flatMap(name -> named(CharacterClass.class, name).found());
    }

    /** A resource by its full name, such as {@code TRACdock_animations}. */
    public <T extends Profile> LookupResult<T> resource(Class<T> model, String resourceName) {
        return bound(instance(ProfileKind.of(model), resourceName), model);
    }

    /** The copy of a resource that this scope resolves to, without reading it. */
    public Optional<WorkspaceEntry> entry(String resourceName) {
        return candidates(resourceName).stream().findFirst();
    }

    /** Whether a target exists. A resource is not read for this, so one that exists is {@code OPAQUE}. */
    public LookupResult.Outcome presence(Reference.Target target) {
        if (target.by() != Reference.By.RESOURCE) {
            return find(target).outcome();
        }
        if (!candidates(target.holder()).isEmpty()) {
            return LookupResult.Outcome.OPAQUE;
        }
        // A partial export has no object classes at all, and nor has an old index.
        boolean unknowable = target.isObjectClass() && !workspace.references().gameHas(target.prefix());
        return unknowable ? LookupResult.Outcome.UNKNOWN : notFound().outcome();
    }

    /** The profile that a target leads to, read but not bound. */
    public LookupResult<ResourceInstance> find(Reference.Target target) {
        return target.kind()
                .map(kind ->
                        target.by() == Reference.By.RESOURCE ? instance(kind, target.holder()) : object(kind, target))
                .orElse(LookupResult.without(LookupResult.Outcome.UNKNOWN));
    }

    public <T extends Profile> LookupResult<T> follow(LinkValue link, Class<T> model) {
        Optional<ResourceInstance> part = link.partId()
                .flatMap(id -> workspace
                        .entryOf(link)
                        .flatMap(entry -> entry.resource().part(id)));
        if (part.isPresent()) {
            return bound(
                    LookupResult.ofContent(
                            part.filter(instance -> instance.kind().model() == model)),
                    model);
        }
        return link.resourceName()
                .map(name -> resource(model, name))
                .orElse(LookupResult.without(LookupResult.Outcome.UNKNOWN));
    }

    /** The resource of a kind that a link names, read but not bound. */
    public Optional<ResourceInstance> instance(LinkValue link, ProfileKind kind) {
        return link.resourceName().flatMap(name -> instance(kind, name).found());
    }

    /** An object by the number in its id field. */
    public <T extends Profile> LookupResult<T> numbered(Class<T> model, int id) {
        return bound(find(Reference.Target.id(ProfileKind.of(model), id)), model);
    }

    public LookupResult<CombatProfile> combatProfile(int id) {
        return numbered(CombatProfile.class, id);
    }

    public LookupResult<MeleeProfile> meleeProfile(int id) {
        return numbered(MeleeProfile.class, id);
    }

    /** The objects of a kind visible in this scope, highest precedence first. */
    public <T extends Profile> List<T> objects(Class<T> model) {
        return objects(ProfileKind.of(model)).stream()
                .map(object -> model.cast(object.profile()))
                .toList();
    }

    public List<ResourceInstance> objects(ProfileKind kind) {
        return collectionsInForce(kind).stream()
                .flatMap(entry -> workspace.open(entry).instances().stream())
                .filter(object -> object.kind() == kind)
                .toList();
    }

    /** The bare names of all resources of a kind, in order. */
    public List<String> names(ProfileKind kind) {
        return names(kind.prefix());
    }

    public List<String> names(String prefix) {
        asked.accept(prefix);
        return workspace.references().namesWith(prefix);
    }

    private LookupResult<ResourceInstance> instance(ProfileKind kind, String resourceName) {
        if (edited.containsKey(resourceName)) {
            return LookupResult.ofContent(Optional.of(edited.get(resourceName)));
        }
        List<WorkspaceEntry> candidates = candidates(resourceName);
        if (candidates.isEmpty()) {
            return notFound();
        }
        Resource resource = workspace.open(candidates.get(0));
        return LookupResult.ofContent(
                resource.isOutline()
                        ? Optional.empty()
                        : resource.first(kind).map(found -> workspace.asCompiled(candidates.get(0), found)));
    }

    private LookupResult<ResourceInstance> object(ProfileKind kind, Reference.Target target) {
        List<WorkspaceEntry> inForce = kind.isObject() ? collectionsInForce(kind) : new ArrayList<>();
        boolean setUp = kind == ProfileKind.CHAR || kind == ProfileKind.AISA;
        if (setUp) {
            inForce.addAll(ofLevel(ProfileKind.AISA));
        }
        boolean uncertain = false;
        for (WorkspaceEntry entry : inForce) {
            ReferenceIndex.ListContent content = workspace.references().objectsIn(entry);
            ResourceInstance object = content.first().get(target);
            if (object != null) {
                return LookupResult.ofContent(entry.isOutline() ? Optional.empty() : Optional.of(object));
            }
            uncertain |= content.uncertain().contains(target.by());
        }
        if (uncertain) {
            return LookupResult.without(LookupResult.Outcome.OPAQUE);
        }
        if (setUp && workspace.lacksLevelObjects()) {
            return LookupResult.without(LookupResult.Outcome.UNKNOWN);
        }
        if (inForce.stream()
                .anyMatch(entry -> isWholeList(entry, kind) && !(entry.isBase() && workspace.lacksDependency(from)))) {
            return LookupResult.without(LookupResult.Outcome.ABSENT);
        }
        return kind.storage() == ProfileKind.Storage.GLOBAL_LIST
                ? notFound()
                : LookupResult.without(LookupResult.Outcome.UNKNOWN);
    }

    /** Whether the level's whole list of a kind was supplied, with its values. */
    public boolean knowsAll(ProfileKind kind) {
        List<WorkspaceEntry> inForce = collectionsInForce(kind);
        return inForce.stream().anyMatch(entry -> isWholeList(entry, kind))
                && inForce.stream().allMatch(entry -> entry.resource().status() == Resource.Status.READ);
    }

    /** The resources of a kind, such as AISA, that belong to this scope's level. */
    public List<WorkspaceEntry> ofLevel(ProfileKind kind) {
        return names(kind).stream()
                .flatMap(name ->
                        ownLevel(candidates(kind.prefix() + name)).stream().limit(1))
                .toList();
    }

    /** A file that is in no level belongs to the only level that there is, or else to none. */
    private List<WorkspaceEntry> ownLevel(List<WorkspaceEntry> entries) {
        return from != null
                        && from.level() == InputFile.NO_LEVEL
                        && workspace.references().hasSeveralLevels()
                ? entries.stream().filter(entry -> entry.level() <= 0).toList()
                : entries;
    }

    /** The game loads only one list of each kind, which hides those of lower precedence. */
    private List<WorkspaceEntry> collectionsInForce(ProfileKind kind) {
        List<WorkspaceEntry> inForce = new ArrayList<>();
        boolean hidden = false;
        asked.accept(kind.collectionName());
        List<WorkspaceEntry> lists = visible(workspace.collections(kind));
        for (WorkspaceEntry entry : kind.isPerLevel() ? ownLevel(lists) : lists) {
            boolean whole = isWholeList(entry, kind);
            if (!hidden || !(whole || entry.isBase())) {
                inForce.add(entry);
                asked.accept(entry.name());
            }
            hidden |= whole;
        }
        return inForce;
    }

    private static boolean isWholeList(WorkspaceEntry entry, ProfileKind kind) {
        return (kind.isObject()
                        ? entry.name().equals(kind.collectionName())
                        : entry.name().startsWith(kind.prefix()))
                && (entry.isPatched() || entry.resource().status() != Resource.Status.FRAGMENT);
    }

    Optional<WorkspaceEntry> baseCopy() {
        return from == null
                ? Optional.empty()
                : candidates(from.name()).stream()
                        .filter(WorkspaceEntry::isBase)
                        .findFirst();
    }

    private List<WorkspaceEntry> candidates(String resourceName) {
        asked.accept(resourceName);
        return visible(workspace.named(resourceName));
    }

    /** All of its file that {@link #canSee} and {@link #visible} go by. It is equal for the single-resource files of one folder. */
    List<Object> viewpoint() {
        if (from == null) {
            return List.of();
        }
        boolean single = from.type() == FileType.XML || from.type() == FileType.ONI;
        InstallLocation installed = from.installLocation();
        return List.of(
                single ? from.input().folder() : from.input().path(),
                installed.level(),
                installed.platform(),
                installed.pack(),
                workspace.isInForce(from));
    }

    private boolean canSee(WorkspaceEntry entry) {
        if (from == null) {
            return workspace.isInForce(entry);
        }
        boolean ownPackage = !workspace.isInForce(from)
                && from.installLocation().pack().equals(entry.installLocation().pack());
        return (from.level() == InputFile.NO_LEVEL
                        || entry.level() <= 0
                        || entry.level() == from.level()
                        || (from.level() == 0 && becomesGlobal(entry)))
                && entry.installLocation()
                        .platform()
                        .meets(from.installLocation().platform())
                && (ownPackage || workspace.isInForce(entry));
    }

    private List<WorkspaceEntry> visible(List<WorkspaceEntry> entries) {
        if (entries.size() == 1) {
            return canSee(entries.get(0)) ? entries : List.of();
        }
        int level = from == null ? InputFile.NO_LEVEL : from.level();
        return entries.stream()
                .filter(this::canSee)
                .sorted(Comparator.comparingInt((WorkspaceEntry entry) -> levelRank(entry, level))
                        .thenComparing(WorkspaceEntry::isBase)
                        .thenComparing(entry ->
                                entry.isBase() && entry.installLocation().pack().isEmpty())
                        .thenComparingInt(entry -> -sharedPath(from, entry)))
                .toList();
    }

    /** A mod's global file also replaces the copies that the game keeps in its levels. */
    private static int levelRank(WorkspaceEntry entry, int level) {
        if (entry.level() <= 0) {
            return becomesGlobal(entry) ? 3 : 1;
        }
        if (entry.level() == level) {
            return becomesGlobal(entry) ? 2 : 0;
        }
        return 4;
    }

    /** The installer moves the game's own classes, animations and the like out of their levels, into level 0. */
    private static boolean becomesGlobal(WorkspaceEntry entry) {
        return entry.isBase() && entry.installLocation().pack().isEmpty() && !entry.isList();
    }

    /** Ranks copies of a resource, such as an old and a new one: the nearest by path wins. */
    static int sharedPath(@Nullable WorkspaceEntry from, WorkspaceEntry entry) {
        String own = from == null ? "" : from.input().path();
        int shared = Arrays.mismatch(own.split("/"), entry.input().path().split("/"));
        return shared < 0 ? Integer.MAX_VALUE : shared;
    }

    private <T> LookupResult<T> notFound() {
        return LookupResult.without(
                workspace.knowsAllFor(from) ? LookupResult.Outcome.ABSENT : LookupResult.Outcome.UNKNOWN);
    }

    private static <T extends Profile> LookupResult<T> bound(LookupResult<ResourceInstance> lookup, Class<T> model) {
        return new LookupResult<>(lookup.outcome(), lookup.found().map(instance -> model.cast(instance.profile())));
    }
}
