package aiprof.model.workspace;

import aiprof.model.bind.Profile;
import aiprof.model.input.InputFile;
import aiprof.model.profile.Kind;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.resource.Instance;
import aiprof.model.resource.Resource;
import aiprof.model.value.Link;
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
public final class Scope {
    private final Workspace workspace;
    private final @Nullable Entry from;
    private final Consumer<String> asked;

    Scope(Workspace workspace, @Nullable Entry from) {
        this(workspace, from, name -> {});
    }

    private Scope(Workspace workspace, @Nullable Entry from, Consumer<String> asked) {
        this.asked = asked;
        this.workspace = workspace;
        this.from = from;
    }

    /**
     * This scope with a listener that receives each resource name a lookup depends on; for {@link #names}, the kind's
     * prefix.
     */
    public Scope recording(Consumer<String> listener) {
        return new Scope(workspace, from, listener);
    }

    public Workspace workspace() {
        return workspace;
    }

    /** A resource by the bare name that a character, a melee profile or a weapon gives it. */
    public <T extends Profile> Lookup<T> named(Class<T> model, String name) {
        return resource(model, Kind.of(model).prefix() + name);
    }

    /** A resource by its full name, such as {@code TRACdock_animations}. */
    public <T extends Profile> Lookup<T> resource(Class<T> model, String resourceName) {
        List<Entry> candidates = candidates(resourceName);
        if (candidates.isEmpty()) {
            return notFound();
        }
        Resource resource = workspace.open(candidates.get(0));
        return first(resource.isOutline() ? List.of() : resource.profiles(model));
    }

    /** The copy of a resource that this scope resolves to, without reading it. */
    public Optional<Entry> entry(String resourceName) {
        return candidates(resourceName).stream().findFirst();
    }

    /** Whether a resource exists, without reading it: one that does is {@code OPAQUE}. */
    public Lookup.Outcome presence(String resourceName) {
        return candidates(resourceName).isEmpty() ? notFound().outcome() : Lookup.Outcome.OPAQUE;
    }

    public <T extends Profile> Lookup<T> follow(Link link, Class<T> model) {
        Optional<Instance> part = link.partId()
                .flatMap(id -> workspace
                        .entryOf(link)
                        .flatMap(entry -> entry.resource().part(id)));
        if (part.isPresent()) {
            return first(part.map(Instance::profile).filter(model::isInstance).map(model::cast).stream()
                    .toList());
        }
        return link.resourceName().map(name -> resource(model, name)).orElse(Lookup.without(Lookup.Outcome.UNKNOWN));
    }

    /** The resource of a kind that a link names, read but not bound. */
    public Optional<Instance> instance(Link link, Kind kind) {
        Resource resource =
                link.resourceName().flatMap(this::entry).map(workspace::open).orElse(null);
        return resource == null || resource.isOutline() ? Optional.empty() : resource.first(kind);
    }

    /** A combat profile or else a melee profile, by its id. */
    public Lookup<? extends Profile> profile(Kind kind, int id) {
        return kind == Kind.CMBT ? combatProfile(id) : meleeProfile(id);
    }

    public Lookup<CombatProfile> combatProfile(int id) {
        return object(CombatProfile.class, CombatProfile::id, id);
    }

    public Lookup<MeleeProfile> meleeProfile(int id) {
        return object(MeleeProfile.class, MeleeProfile::id, id);
    }

    /** The objects of a kind visible in this scope, highest precedence first. */
    public <T extends Profile> List<T> objects(Class<T> model) {
        return collectionsInForce(Kind.of(model)).stream()
                .flatMap(entry -> workspace.open(entry).profiles(model).stream())
                .toList();
    }

    /** The bare names of all resources of a kind, in order. */
    public List<String> names(Kind kind) {
        asked.accept(kind.prefix());
        return workspace.names().stream()
                .filter(name -> name.startsWith(kind.prefix()))
                .map(name -> name.substring(kind.prefix().length()))
                .sorted()
                .toList();
    }

    private <T extends Profile> Lookup<T> object(Class<T> model, Function<T, OptionalInt> idOf, int id) {
        Kind kind = Kind.of(model);
        List<Entry> inForce = collectionsInForce(kind);
        boolean certain = inForce.stream().noneMatch(entry -> entry.resource().status() == Resource.Status.UNREADABLE);
        for (T profile : objects(model)) {
            OptionalInt own = idOf.apply(profile);
            if (own.equals(OptionalInt.of(id))) {
                boolean outline =
                        workspace.entryOf(profile).filter(Entry::isOutline).isPresent();
                return outline ? Lookup.without(Lookup.Outcome.OPAQUE) : Lookup.of(profile);
            }
            certain &= own.isPresent();
        }
        if (!certain) {
            return Lookup.without(Lookup.Outcome.OPAQUE);
        }
        return inForce.stream()
                        .anyMatch(entry ->
                                isWholeList(entry, kind) && !(entry.isBase() && workspace.lacksDependency(from)))
                ? Lookup.without(Lookup.Outcome.ABSENT)
                : notFound();
    }

    /** The game loads only one list of each kind, which hides those of lower precedence. */
    private List<Entry> collectionsInForce(Kind kind) {
        List<Entry> inForce = new ArrayList<>();
        boolean hidden = false;
        asked.accept(kind.collectionName());
        for (Entry entry : visible(workspace.collections(kind))) {
            boolean whole = isWholeList(entry, kind);
            if (!hidden || !(whole || entry.isBase())) {
                inForce.add(entry);
                asked.accept(entry.name());
            }
            hidden |= whole;
        }
        return inForce;
    }

    private static boolean isWholeList(Entry entry, Kind kind) {
        return entry.name().equals(kind.collectionName())
                && (entry.isPatched() || entry.resource().status() != Resource.Status.FRAGMENT);
    }

    Optional<Entry> baseCopy() {
        return from == null
                ? Optional.empty()
                : candidates(from.name()).stream().filter(Entry::isBase).findFirst();
    }

    private List<Entry> candidates(String resourceName) {
        asked.accept(resourceName);
        return visible(workspace.named(resourceName));
    }

    private boolean canSee(Entry entry) {
        if (from == null) {
            return workspace.isInForce(entry);
        }
        boolean ownPackage = !workspace.isInForce(from)
                && from.placement().pack().equals(entry.placement().pack());
        return (from.level() == InputFile.NO_LEVEL || entry.level() <= 0 || entry.level() == from.level())
                && entry.placement().platform().meets(from.placement().platform())
                && (ownPackage || workspace.isInForce(entry));
    }

    private List<Entry> visible(List<Entry> entries) {
        if (entries.size() == 1) {
            return canSee(entries.get(0)) ? entries : List.of();
        }
        int level = from == null ? InputFile.NO_LEVEL : from.level();
        return entries.stream()
                .filter(this::canSee)
                .sorted(Comparator.comparingInt((Entry entry) -> levelRank(entry, level))
                        .thenComparing(Entry::isBase)
                        .thenComparing(entry ->
                                entry.isBase() && entry.placement().pack().isEmpty())
                        .thenComparingInt(entry -> -sharedPath(from, entry)))
                .toList();
    }

    private static int levelRank(Entry entry, int level) {
        if (entry.level() <= 0) {
            return 1;
        }
        return entry.level() == level ? 0 : 2;
    }

    /** Ranks copies of a resource, such as an old and a new one: the nearest by path wins. */
    static int sharedPath(@Nullable Entry from, Entry entry) {
        String own = from == null ? "" : from.input().path();
        int shared = Arrays.mismatch(own.split("/"), entry.input().path().split("/"));
        return shared < 0 ? Integer.MAX_VALUE : shared;
    }

    private <T> Lookup<T> notFound() {
        return Lookup.without(workspace.knowsAllFor(from) ? Lookup.Outcome.ABSENT : Lookup.Outcome.UNKNOWN);
    }

    private static <T> Lookup<T> first(List<T> profiles) {
        return profiles.isEmpty() ? Lookup.without(Lookup.Outcome.OPAQUE) : Lookup.of(profiles.get(0));
    }
}
