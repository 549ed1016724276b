package aiprof.simulator.setup;

import aiprof.model.field.Profile;
import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.partner.SparringPartner;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.names.CatalogEntry;
import aiprof.model.workspace.names.FieldAssignment;
import aiprof.model.workspace.names.FighterArgumentParser;
import aiprof.model.workspace.names.ProfileAddress;
import aiprof.model.workspace.names.ProfileCatalog;
import aiprof.model.workspace.names.WorkspaceCache;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Resolves the fighters that a command line names. Whatever it cannot resolve is a {@link UsageException} that lists the choices. */
public final class FighterResolver {
    /** The fields that name another profile, in lower case. Setting one swaps that part. */
    private static final Map<String, ProfileKind> PART_FIELDS = Map.of(
            "class",
            ProfileKind.ONCC,
            "weapon",
            ProfileKind.ONWC,
            "meleeid",
            ProfileKind.MELE,
            "combatid",
            ProfileKind.CMBT);

    private final WorkspaceCache cache;
    private final List<Fighter> enemies;

    public FighterResolver(WorkspaceCache cache) {
        this(cache, List.of());
    }

    private FighterResolver(WorkspaceCache cache, List<Fighter> enemies) {
        this.cache = cache;
        this.enemies = enemies;
    }

    /** Creates a resolver that looks names up in one workspace. */
    public FighterResolver(Workspace workspace) {
        this(new WorkspaceCache(
                List.of(),
                paths -> paths.equals(List.of(Path.of("."))) ? workspace : Workspace.load(paths, List.of())));
    }

    /** A resolver whose player is the one of these enemies' level. */
    public FighterResolver facing(List<Fighter> opponents) {
        return new FighterResolver(cache, opponents);
    }

    /** Resolves sides that are to meet, so that a player is the one of its enemies' level. */
    public List<List<Fighter>> sides(List<String> texts, List<List<FieldAssignment>> assignments) {
        List<List<Fighter>> first = IntStream.range(0, texts.size())
                .mapToObj(side -> side(texts.get(side), assignments.get(side)))
                .toList();
        FighterResolver meeting = facing(first.stream().flatMap(List::stream).toList());
        return IntStream.range(0, texts.size())
                .mapToObj(side -> first.get(side).stream().anyMatch(Fighter::isPlayer)
                        ? meeting.side(texts.get(side), assignments.get(side))
                        : first.get(side))
                .toList();
    }

    /** The members of a side, such as {@code guard,count=3+boss}. */
    public List<Fighter> side(String text) {
        return side(text, List.of());
    }

    /** As {@link #side(String)}, with each value set for every member that has the field. */
    public List<Fighter> side(String text, List<FieldAssignment> assignments) {
        List<FighterArgumentParser.Term> terms = FighterArgumentParser.parse(text);
        Map<ProfileKind, ProfileAddress> swaps = new EnumMap<>(ProfileKind.class);
        List<FieldAssignment> values = new ArrayList<>();
        for (FieldAssignment assignment : assignments) {
            String tag = assignment.field().toString().replaceFirst(".*/", "").strip();
            ProfileKind part = PART_FIELDS.get(tag.toLowerCase(Locale.ROOT));
            if (part == null) {
                values.add(assignment);
            } else {
                swaps.put(
                        part,
                        ProfileAddress.named(
                                assignment.value().isBlank()
                                        ? "none"
                                        : assignment.value().strip()));
            }
        }
        List<Fighter> members =
                terms.stream().map(term -> resolve(term, swaps)).collect(Collectors.toCollection(ArrayList::new));
        values.forEach(value -> set(value, members));
        return IntStream.range(0, terms.size())
                .boxed()
                .flatMap(i -> Collections.nCopies(terms.get(i).count(), members.get(i)).stream())
                .toList();
    }

    /** Where names are looked up. */
    public Workspace workspace() {
        return cache.main();
    }

    public Fighter fighter(String text) {
        List<Fighter> side = side(text);
        if (side.size() > 1) {
            throw new UsageException(EnglishWords.quote(text) + " is a group, and only one fighter can be used here.");
        }
        return side.get(0);
    }

    /**
     * The mod's characters other than the player; if there are none, its profiles of the next kind present. Where that
     * is not even two, the base game's take part as well.
     */
    public List<Fighter> everyone() {
        Workspace workspace = cache.main();
        ProfileCatalog catalog = ProfileCatalog.of(workspace, DefaultProfiles.KINDS);
        List<CatalogEntry> own = ofFirstKind(catalog.inMod());
        List<CatalogEntry> entrants = own.size() < 2 ? ofFirstKind(catalog.inForce()) : own;
        Map<String, List<CatalogEntry>> byName = entrants.stream().collect(Collectors.groupingBy(CatalogEntry::name));
        return entrants.stream()
                .map(entry -> {
                    List<CatalogEntry> namesakes = byName.getOrDefault(entry.name(), List.of());
                    return of(
                            namesakes.size() > 1 ? ProfileCatalog.address(entry, namesakes) : entry.name(),
                            workspace,
                            entry);
                })
                .toList();
    }

    private static List<CatalogEntry> ofFirstKind(List<CatalogEntry> profiles) {
        List<CatalogEntry> fighters = profiles.stream()
                .filter(entry -> !(entry.kind() == ProfileKind.CHAR
                        && ((CharacterSpawn) entry.instance().profile()).isPlayer()))
                .toList();
        return DefaultProfiles.KINDS.stream()
                .map(kind ->
                        fighters.stream().filter(entry -> entry.kind() == kind).toList())
                .filter(some -> !some.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** Builds the fighter for one profile. */
    public static Fighter of(String name, Workspace workspace, CatalogEntry entry) {
        return new FighterAssembler(
                        entry.kind(), Map.of(entry.kind(), Optional.of(FighterProfile.of(workspace, entry))))
                .fighter(name);
    }

    /** A side with one value set, as {@code --set} does it. */
    public static List<Fighter> withValue(List<Fighter> side, FieldAssignment assignment) {
        List<Fighter> members = new ArrayList<>(side);
        set(assignment, members);
        return List.copyOf(members);
    }

    /** In a mixed group, some may lack the gun or technique. It is an error only if it applies to nobody. */
    private static void set(FieldAssignment assignment, List<Fighter> members) {
        List<UsageException> refusals = new ArrayList<>();
        for (int i = 0; i < members.size(); i++) {
            try {
                members.set(i, members.get(i).with(assignment));
            } catch (UsageException refusal) {
                refusals.add(refusal);
            }
        }
        if (refusals.size() == members.size()) {
            throw refusals.get(0);
        }
    }

    private Fighter resolve(FighterArgumentParser.Term term, Map<ProfileKind, ProfileAddress> moreSwaps) {
        Map<ProfileKind, ProfileAddress> swaps = new EnumMap<>(ProfileKind.class);
        swaps.putAll(term.swaps());
        swaps.putAll(moreSwaps);
        Optional<FighterProfile> partner = PartnerFighterFactory.find(term.subject(), cache);
        boolean player = partner.filter(file -> ((SparringPartner) file.profile()).isPlayer())
                .isPresent();
        if (!player && !term.player().isEmpty()) {
            throw new UsageException(
                    EnglishWords.quote(term.label())
                            + " is not the player. level, as, only and never are for player:novice, player:regular, player:veteran and files whose Role is Player.");
        }
        if (partner.isPresent()) {
            Fighter own = PartnerFighterFactory.fighter(
                    term.label(), swaps, partner.get(), (kind, part) -> swap(kind, part, partner.get()));
            return player ? PlayerFighterFactory.of(own, swaps.keySet(), term, enemies, cache) : own;
        }
        FighterProfile subject = find(term.subject(), DefaultProfiles.KINDS, "fighter");
        Map<ProfileKind, Optional<FighterProfile>> given = new EnumMap<>(ProfileKind.class);
        given.put(subject.kind(), Optional.of(subject));
        swaps.forEach((kind, part) -> given.put(kind, swap(kind, part, subject)));
        return new FighterAssembler(subject.kind(), given).fighter(term.label());
    }

    /** A bare name or id is looked up where the fighter is from, and then in the mod. */
    private Optional<FighterProfile> swap(ProfileKind kind, ProfileAddress part, FighterProfile subject) {
        if (part.removes(kind)) {
            return Optional.empty();
        }
        Workspace own = subject.workspace();
        String name = part.name();
        ProfileCatalog catalog = ProfileCatalog.of(own, List.of(kind));
        if (!part.equals(ProfileAddress.named(name)) || name.equals(DefaultProfiles.NAME) || !catalog.has(name)) {
            return Optional.of(find(part, List.of(kind), kind.noun()));
        }
        Optional<? extends Profile> byId = kind.isObject() && name.matches("[0-9]{1,9}")
                ? subject.scope().numbered(kind.model(), Integer.parseInt(name)).found()
                : Optional.empty();
        return byId.map(profile -> FighterProfile.of(own, profile))
                .or(() -> Optional.of(FighterProfile.of(own, catalog.named(name, kind.noun(), cache.mainName()))));
    }

    private FighterProfile find(ProfileAddress address, List<ProfileKind> kinds, String noun) {
        return address.equals(ProfileAddress.named(DefaultProfiles.NAME))
                ? FighterProfile.builtIn(kinds.size() == 1 ? kinds.get(0) : ProfileKind.ONCC)
                : FighterProfile.of(cache.workspaceOf(address), cache.find(address, kinds, noun));
    }
}
