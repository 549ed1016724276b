package aiprof.simulator.study;

import aiprof.model.authoring.diff.ModDiff;
import aiprof.model.authoring.diff.NodeComparison;
import aiprof.model.authoring.diff.ResourceDiff;
import aiprof.model.field.ContentShape;
import aiprof.model.field.FieldNode;
import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.model.workspace.names.CatalogEntry;
import aiprof.model.workspace.names.ProfileCatalog;
import aiprof.simulator.setup.CompiledFighter;
import aiprof.simulator.setup.FieldRelevance;
import aiprof.simulator.setup.FightSettings;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterProfile;
import aiprof.simulator.setup.FighterResolver;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The fighters affected by a change to any of their profiles, animations or particles: first the characters, then each
 * of the mod's profiles that no character uses.
 *
 * @param unmatched the names of the mod's new fighters, which have no old version to compare with
 */
public record ChangedFighterFinder(List<ChangedFighter> changed, List<String> unmatched) {
    private static final Set<ProfileKind> REACHED_BY_NAME =
            EnumSet.of(ProfileKind.TRAC, ProfileKind.TRAM, ProfileKind.PAR3);

    public static ChangedFighterFinder of(ModDiff diff) {
        Set<String> changedAssets = diff.resources().stream()
                .map(resource -> resource.entry().name())
                .filter(name -> ProfileKind.ofResource(name)
                        .filter(REACHED_BY_NAME::contains)
                        .isPresent())
                .collect(Collectors.toSet());
        Map<Object, List<ChangedFighter>> alike = new LinkedHashMap<>();
        List<String> unmatched = new ArrayList<>();
        Set<CatalogEntry> used = new HashSet<>();
        for (ProfileKind kind : diff.resources().isEmpty() ? List.<ProfileKind>of() : DefaultProfiles.KINDS) {
            Map<Object, List<CatalogEntry>> old =
                    subjects(diff.before(), kind).stream().collect(Collectors.groupingBy(ChangedFighterFinder::nameOf));
            for (CatalogEntry subject : subjects(diff.after(), kind)) {
                if (used.contains(subject)
                        || (kind != ProfileKind.CHAR
                                && subject.entry().isBase()
                                && editOf(subject, diff).isEmpty())) {
                    continue;
                }
                Fighter after = FighterResolver.of(subject.name(), diff.after(), subject);
                after.pieces()
                        .values()
                        .forEach(fighterProfile -> fighterProfile.source().ifPresent(used::add));
                counterpart(subject, old, diff)
                        .map(catalogEntry -> FighterResolver.of(subject.name(), diff.before(), catalogEntry))
                        .ifPresentOrElse(
                                before -> alike.computeIfAbsent(
                                                List.of(makeUp(before), makeUp(after)), unused -> new ArrayList<>())
                                        .add(new ChangedFighter(before, after, List.of())),
                                () -> unmatched.add(subject.name()));
            }
        }
        return new ChangedFighterFinder(
                alike.values().stream()
                        .map(group -> changedOf(group, changedAssets))
                        .flatMap(Optional::stream)
                        .toList(),
                List.copyOf(unmatched));
    }

    private static Optional<ChangedFighter> changedOf(List<ChangedFighter> group, Set<String> changedAssets) {
        List<ChangedFighter> changed = reaches(group.get(0).before(), changedAssets)
                        || reaches(group.get(0).after(), changedAssets)
                ? group
                : group.stream()
                        .filter(changedFighter -> differ(changedFighter.before(), changedFighter.after()))
                        .toList();
        return changed.stream()
                .findFirst()
                .map(first -> new ChangedFighter(
                        first.before(),
                        first.after(),
                        changed.stream()
                                .skip(1)
                                .map(other -> other.after().name())
                                .distinct()
                                .toList()));
    }

    private static List<CatalogEntry> subjects(Workspace workspace, ProfileKind kind) {
        return ProfileCatalog.of(workspace, List.of(kind)).inForce().stream()
                .filter(catalogEntry -> !(kind == ProfileKind.CHAR
                        && ((CharacterSpawn) catalogEntry.instance().profile()).isPlayer()))
                .toList();
    }

    private static Object nameOf(CatalogEntry catalogEntry) {
        return catalogEntry.number().isPresent() ? catalogEntry.number() : catalogEntry.name();
    }

    /**
     * Finds the old version. Files paired by the diff match whatever their names; several with one name are matched by
     * level, then by object id.
     */
    private static Optional<CatalogEntry> counterpart(
            CatalogEntry subject, Map<Object, List<CatalogEntry>> old, ModDiff diff) {
        Optional<WorkspaceEntry> oldFile = editOf(subject, diff).flatMap(ResourceDiff::before);
        Stream<CatalogEntry> candidates = oldFile.isPresent() && !subject.kind().isObject()
                ? old.values().stream()
                        .flatMap(List::stream)
                        .filter(catalogEntry -> catalogEntry.entry().equals(oldFile.get()))
                : old.getOrDefault(nameOf(subject), List.of()).stream();
        return candidates.min(Comparator.comparing((CatalogEntry catalogEntry) ->
                        catalogEntry.entry().level() != subject.entry().level())
                .thenComparing(catalogEntry ->
                        !catalogEntry.instance().id().equals(subject.instance().id())));
    }

    private static Optional<ResourceDiff> editOf(CatalogEntry subject, ModDiff diff) {
        return diff.resources().stream()
                .filter(resource -> resource.after().equals(Optional.of(subject.entry())))
                .findFirst();
    }

    /** A comparison key that is equal for fighters that would behave identically in every fight. */
    private static List<Object> makeUp(Fighter fighter) {
        List<Object> parts = new ArrayList<>();
        fighter.pieces()
                .forEach((kind, fighterProfile) -> parts.add(
                        kind != ProfileKind.CHAR
                                ? List.of(kind, fighterProfile.source())
                                : scalars(fighterProfile)
                                        .filter(node -> !FieldRelevance.of(kind, node.field())
                                                .isInert())
                                        .map(FieldNode::text)
                                        .toList()));
        return parts;
    }

    private static boolean differ(Fighter before, Fighter after) {
        return !before.pieces().keySet().equals(after.pieces().keySet())
                || before.pieces().values().stream()
                        .anyMatch(fighterProfile -> !NodeComparison.of(
                                        alone(fighterProfile),
                                        alone(after.piece(fighterProfile.kind()).orElseThrow()))
                                .isEmpty());
    }

    private static Resource alone(FighterProfile fighterProfile) {
        FieldNode root = fighterProfile.profile().node().root();
        return new Resource(
                root.resource(),
                root.sourceRange().file(),
                Resource.Status.READ,
                List.of(new ResourceInstance(fighterProfile.kind(), "", root)),
                List.of());
    }

    private static Stream<FieldNode> scalars(FighterProfile fighterProfile) {
        return fighterProfile
                .profile()
                .node()
                .root()
                .walk()
                .filter(node -> node.field().shape() == ContentShape.SCALAR);
    }

    /** Whether compiling the fighter reads any of these resources. */
    private static boolean reaches(Fighter fighter, Set<String> resources) {
        if (resources.isEmpty()) {
            return false;
        }
        Set<String> asked = ConcurrentHashMap.newKeySet();
        Map<ProfileKind, FighterProfile> watched = new EnumMap<>(ProfileKind.class);
        fighter.pieces()
                .forEach((kind, fighterProfile) -> watched.put(
                        kind,
                        new FighterProfile(
                                fighterProfile.profile(),
                                fighterProfile.scope().recording(asked::add),
                                fighterProfile.source(),
                                fighterProfile.filled())));
        CompiledFighter.of(
                new Fighter(fighter.name(), fighter.subject(), watched, fighter.notes()), FightSettings.usual(0));
        return !Collections.disjoint(asked, resources);
    }
}
