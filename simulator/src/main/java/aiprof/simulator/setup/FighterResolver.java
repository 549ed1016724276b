package aiprof.simulator.setup;

import aiprof.model.field.Profile;
import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.LookupResult;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.names.CatalogEntry;
import aiprof.model.workspace.names.FieldAssignment;
import aiprof.model.workspace.names.ProfileCatalog;
import aiprof.model.workspace.names.WorkspaceCache;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Resolves the fighters that a command line names. Whatever it cannot resolve is a {@link UsageException} that lists the choices. */
public final class FighterResolver {
    private static final String NONE = "none";

    private final WorkspaceCache workspaceCache;

    /**
     * @param mod where names are looked up; empty for the current folder
     * @param loader reads some paths over the base game
     */
    public FighterResolver(List<Path> mod, Function<List<Path>, Workspace> loader) {
        workspaceCache = new WorkspaceCache(mod, loader);
    }

    /** Creates a resolver that looks names up in one workspace. */
    public FighterResolver(Workspace workspace) {
        this(List.of(), paths -> paths.equals(List.of(Path.of("."))) ? workspace : Workspace.load(paths, List.of()));
    }

    /** The members of a side, such as {@code guard,count=3+boss}. */
    public List<Fighter> side(String text) {
        return side(text, List.of());
    }

    /** As {@link #side(String)}, with each value set for every member that has the field. */
    public List<Fighter> side(String text, List<FieldAssignment> assignments) {
        FieldOverrides fieldOverrides = new FieldOverrides(assignments);
        List<FighterRequest> fighterRequests = FighterSyntax.parse(text);
        List<Fighter> members = fieldOverrides.edit(fighterRequests.stream()
                .map(fieldOverrides::swap)
                .map(this::resolve)
                .toList());
        return IntStream.range(0, fighterRequests.size())
                .boxed()
                .flatMap(i -> Collections.nCopies(fighterRequests.get(i).count(), members.get(i)).stream())
                .toList();
    }

    /** Where names are looked up. */
    public Workspace workspace() {
        return workspaceCache.main();
    }

    public Fighter fighter(String text) {
        List<Fighter> side = side(text);
        if (side.size() > 1) {
            throw new UsageException(EnglishWords.quote(text) + " is a group, and only one fighter can be used here.");
        }
        return side.get(0);
    }

    /** The mod's characters other than the player; if there are none, its profiles of the next kind present. */
    public List<Fighter> everyone() {
        Workspace workspace = workspaceCache.main();
        List<CatalogEntry> all = ProfileCatalog.of(workspace, DefaultProfiles.KINDS).inMod().stream()
                .filter(catalogEntry -> !(catalogEntry.kind() == ProfileKind.CHAR
                        && ((CharacterSpawn) catalogEntry.instance().profile()).isPlayer()))
                .toList();
        List<CatalogEntry> entrants = all.stream()
                .filter(catalogEntry -> catalogEntry.kind() == all.get(0).kind())
                .toList();
        Map<String, List<CatalogEntry>> byName = entrants.stream().collect(Collectors.groupingBy(CatalogEntry::name));
        return entrants.stream()
                .map(catalogEntry -> {
                    List<CatalogEntry> namesakes = byName.getOrDefault(catalogEntry.name(), List.of());
                    return of(
                            namesakes.size() > 1
                                    ? ProfileCatalog.address(catalogEntry, namesakes)
                                    : catalogEntry.name(),
                            workspace,
                            catalogEntry);
                })
                .toList();
    }

    /** Builds the fighter for one profile. */
    public static Fighter of(String name, Workspace workspace, CatalogEntry catalogEntry) {
        return new FighterAssembler(
                        catalogEntry.kind(),
                        Map.of(catalogEntry.kind(), Optional.of(FighterProfile.of(workspace, catalogEntry))))
                .fighter(name);
    }

    private Fighter resolve(FighterRequest fighterRequest) {
        Optional<FighterProfile> partner = PartnerFighters.find(fighterRequest.subject(), workspaceCache);
        if (partner.isPresent()) {
            return PartnerFighters.fighter(
                    fighterRequest, partner.get(), (kind, profileAddress) -> swap(kind, profileAddress, partner.get()));
        }
        FighterProfile subject = find(fighterRequest.subject(), DefaultProfiles.KINDS, "fighter", Optional.empty());
        Map<ProfileKind, Optional<FighterProfile>> given = new EnumMap<>(ProfileKind.class);
        given.put(subject.kind(), Optional.of(subject));
        fighterRequest.swaps().forEach((kind, profileAddress) -> given.put(kind, swap(kind, profileAddress, subject)));
        return new FighterAssembler(subject.kind(), given).fighter(fighterRequest.label());
    }

    private Optional<FighterProfile> swap(ProfileKind kind, ProfileAddress profileAddress, FighterProfile subject) {
        boolean without = profileAddress.file().isEmpty()
                && (profileAddress.name().equalsIgnoreCase(NONE)
                        || profileAddress.name().equals("-1"));
        if (without && (kind == ProfileKind.ONWC || kind == ProfileKind.MELE)) {
            return Optional.empty();
        }
        return Optional.of(find(profileAddress, List.of(kind), kind.noun(), Optional.of(subject)));
    }

    private FighterProfile find(
            ProfileAddress profileAddress, List<ProfileKind> kinds, String noun, Optional<FighterProfile> near) {
        if (!profileAddress.file().isEmpty()) {
            return inFile(profileAddress, kinds, noun);
        }
        String name = profileAddress.name();
        if (!profileAddress.copy().isEmpty()) {
            Workspace copy = workspaceCache.copy(Path.of(profileAddress.copy()));
            return byName(copy, ProfileCatalog.of(copy, kinds), name, noun, EnglishWords.quote(profileAddress.copy()));
        }
        if (name.equals(DefaultProfiles.NAME)) {
            return FighterProfile.builtIn(kinds.size() == 1 ? kinds.get(0) : ProfileKind.ONCC);
        }
        Workspace workspace = near.map(FighterProfile::workspace)
                .filter(own -> has(ProfileCatalog.of(own, kinds), name))
                .orElseGet(workspaceCache::main);
        Optional<FighterProfile> inForce = near.filter(
                        fighterProfile -> fighterProfile.workspace().equals(workspace))
                .flatMap(fighterProfile -> byNumber(fighterProfile, kinds.get(0), name));
        return inForce.orElseGet(
                () -> byName(workspace, ProfileCatalog.of(workspace, kinds), name, noun, workspaceCache.mainName()));
    }

    /** Resolves a numeric id in the scope of the fighter's own file. */
    private static Optional<FighterProfile> byNumber(FighterProfile near, ProfileKind kind, String name) {
        if (!name.matches("[0-9]{1,9}") || !kind.isObject()) {
            return Optional.empty();
        }
        int id = Integer.parseInt(name);
        LookupResult<? extends Profile> lookup = kind == ProfileKind.MELE
                ? near.scope().meleeProfile(id)
                : near.scope().combatProfile(id);
        return lookup.found().map(profile -> FighterProfile.of(near.workspace(), profile));
    }

    private static boolean has(ProfileCatalog catalog, String name) {
        return !catalog.matching(name).isEmpty() || catalog.numbered(name).isPresent();
    }

    private static FighterProfile byName(
            Workspace workspace, ProfileCatalog catalog, String name, String noun, String where) {
        return FighterProfile.of(workspace, catalog.named(name, noun, where));
    }

    private FighterProfile inFile(ProfileAddress profileAddress, List<ProfileKind> kinds, String noun) {
        Path file = Path.of(profileAddress.file());
        Workspace workspace = workspaceCache.around(file);
        ProfileCatalog catalog = ProfileCatalog.of(workspace, kinds).inFile(file);
        List<CatalogEntry> held = catalog.inMod();
        String where = EnglishWords.quote(profileAddress.file());
        if (!profileAddress.name().isEmpty()) {
            return byName(workspace, catalog, profileAddress.name(), noun, where);
        }
        if (held.size() > 1) {
            throw new UsageException(
                    where + " holds " + held.size() + " profiles. Choose one as FILE#NAME:\n" + catalog.choices());
        }
        return FighterProfile.of(workspace, held.get(0));
    }
}
