package aiprof.model.workspace;

import aiprof.model.field.LinkValue;
import aiprof.model.field.Profile;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.workspace.input.InputFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Resolves references as the game would for one file: its own level first, then the global level 0; the mod before the base. */
public final class ReferenceScope {
    private final Workspace workspace;
    private final @Nullable WorkspaceEntry from;
    private final Consumer<String> asked;

    ReferenceScope(Workspace workspace, @Nullable WorkspaceEntry from) {
        this(workspace, from, name -> {});
    }

    private ReferenceScope(Workspace workspace, @Nullable WorkspaceEntry from, Consumer<String> asked) {
        this.asked = asked;
        this.workspace = workspace;
        this.from = from;
    }

    /**
     * This scope with a listener that receives each resource name a lookup depends on; for {@link #names}, the kind's
     * prefix.
     */
    public ReferenceScope recording(Consumer<String> listener) {
        return new ReferenceScope(workspace, from, listener);
    }

    public Workspace workspace() {
        return workspace;
    }

    /** A resource by the bare name that a character, a melee profile or a weapon gives it. */
    public <T extends Profile> LookupResult<T> named(Class<T> model, String name) {
        return resource(model, ProfileKind.of(model).prefix() + name);
    }

    /** A resource by its full name, such as {@code TRACdock_animations}. */
    public <T extends Profile> LookupResult<T> resource(Class<T> model, String resourceName) {
        List<WorkspaceEntry> candidates = candidates(resourceName);
        if (candidates.isEmpty()) {
            return notFound();
        }
        Resource resource = workspace.open(candidates.get(0));
        return first(resource.isOutline() ? List.of() : resource.profiles(model));
    }

    /** The copy of a resource that this scope resolves to, without reading it. */
    public Optional<WorkspaceEntry> entry(String resourceName) {
        return candidates(resourceName).stream().findFirst();
    }

    /** Whether a resource exists, without reading it: one that does is {@code OPAQUE}. */
    public LookupResult.Outcome presence(String resourceName) {
        return candidates(resourceName).isEmpty() ? notFound().outcome() : LookupResult.Outcome.OPAQUE;
    }

    public <T extends Profile> LookupResult<T> follow(LinkValue link, Class<T> model) {
        Optional<ResourceInstance> part = link.partId()
                .flatMap(id -> workspace
                        .entryOf(link)
                        .flatMap(entry -> entry.resource().part(id)));
        if (part.isPresent()) {
            return first(part.map(ResourceInstance::profile).filter(model::isInstance).map(model::cast).stream()
                    .toList());
        }
        return link.resourceName()
                .map(name -> resource(model, name))
                .orElse(LookupResult.without(LookupResult.Outcome.UNKNOWN));
    }

    /** The resource of a kind that a link names, read but not bound. */
    public Optional<ResourceInstance> instance(LinkValue link, ProfileKind kind) {
        Resource resource =
                link.resourceName().flatMap(this::entry).map(workspace::open).orElse(null);
        return resource == null || resource.isOutline() ? Optional.empty() : resource.first(kind);
    }

    /** A combat profile or else a melee profile, by its id. */
    public LookupResult<? extends Profile> profile(ProfileKind kind, int id) {
        return kind == ProfileKind.CMBT ? combatProfile(id) : meleeProfile(id);
    }

    public LookupResult<CombatProfile> combatProfile(int id) {
        return object(CombatProfile.class, CombatProfile::id, id);
    }

    public LookupResult<MeleeProfile> meleeProfile(int id) {
        return object(MeleeProfile.class, MeleeProfile::id, id);
    }

    /** The objects of a kind visible in this scope, highest precedence first. */
    public <T extends Profile> List<T> objects(Class<T> model) {
        return collectionsInForce(ProfileKind.of(model)).stream()
                .flatMap(entry -> workspace.open(entry).profiles(model).stream())
                .toList();
    }

    /** The bare names of all resources of a kind, in order. */
    public List<String> names(ProfileKind kind) {
        asked.accept(kind.prefix());
        return workspace.names().stream()
                .filter(name -> name.startsWith(kind.prefix()))
                .map(name -> name.substring(kind.prefix().length()))
                .sorted()
                .toList();
    }

    private <T extends Profile> LookupResult<T> object(Class<T> model, Function<T, OptionalInt> idOf, int id) {
        ProfileKind kind = ProfileKind.of(model);
        List<WorkspaceEntry> inForce = collectionsInForce(kind);
        boolean certain = inForce.stream().noneMatch(entry -> entry.resource().status() == Resource.Status.UNREADABLE);
        for (T profile : objects(model)) {
            OptionalInt own = idOf.apply(profile);
            if (own.equals(OptionalInt.of(id))) {
                boolean outline = workspace
                        .entryOf(profile)
                        .filter(WorkspaceEntry::isOutline)
                        .isPresent();
                return outline ? LookupResult.without(LookupResult.Outcome.OPAQUE) : LookupResult.of(profile);
            }
            certain &= own.isPresent();
        }
        if (!certain) {
            return LookupResult.without(LookupResult.Outcome.OPAQUE);
        }
        return inForce.stream()
                        .anyMatch(entry ->
                                isWholeList(entry, kind) && !(entry.isBase() && workspace.lacksDependency(from)))
                ? LookupResult.without(LookupResult.Outcome.ABSENT)
                : notFound();
    }

    /** The game loads only one list of each kind, which hides those of lower precedence. */
    private List<WorkspaceEntry> collectionsInForce(ProfileKind kind) {
        List<WorkspaceEntry> inForce = new ArrayList<>();
        boolean hidden = false;
        asked.accept(kind.collectionName());
        for (WorkspaceEntry entry : visible(workspace.collections(kind))) {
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
        return entry.name().equals(kind.collectionName())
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

    private boolean canSee(WorkspaceEntry entry) {
        if (from == null) {
            return workspace.isInForce(entry);
        }
        boolean ownPackage = !workspace.isInForce(from)
                && from.installLocation().pack().equals(entry.installLocation().pack());
        return (from.level() == InputFile.NO_LEVEL || entry.level() <= 0 || entry.level() == from.level())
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

    private static int levelRank(WorkspaceEntry entry, int level) {
        if (entry.level() <= 0) {
            return 1;
        }
        return entry.level() == level ? 0 : 2;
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

    private static <T> LookupResult<T> first(List<T> profiles) {
        return profiles.isEmpty()
                ? LookupResult.without(LookupResult.Outcome.OPAQUE)
                : LookupResult.of(profiles.get(0));
    }
}
