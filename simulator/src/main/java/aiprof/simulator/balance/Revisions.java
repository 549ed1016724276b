package aiprof.simulator.balance;

import aiprof.model.catalog.Catalog;
import aiprof.model.catalog.Listed;
import aiprof.model.defaults.Defaults;
import aiprof.model.diff.Comparison;
import aiprof.model.diff.ModDiff;
import aiprof.model.diff.ResourceDiff;
import aiprof.model.field.Shape;
import aiprof.model.profile.Kind;
import aiprof.model.profile.spawn.Spawn;
import aiprof.model.resource.Instance;
import aiprof.model.resource.Resource;
import aiprof.model.tree.Node;
import aiprof.model.workspace.Entry;
import aiprof.model.workspace.Workspace;
import aiprof.simulator.roster.FieldUse;
import aiprof.simulator.roster.Fighter;
import aiprof.simulator.roster.Piece;
import aiprof.simulator.roster.Roster;
import aiprof.simulator.setup.Entrant;
import aiprof.simulator.setup.Setting;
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
public record Revisions(List<Revision> changed, List<String> unmatched) {
    private static final Set<Kind> REACHED_BY_NAME = EnumSet.of(Kind.TRAC, Kind.TRAM, Kind.PAR3);

    public static Revisions of(ModDiff diff) {
        Set<String> changedAssets = diff.resources().stream()
                .map(resource -> resource.entry().name())
                .filter(name ->
                        Kind.ofResource(name).filter(REACHED_BY_NAME::contains).isPresent())
                .collect(Collectors.toSet());
        Map<Object, List<Revision>> alike = new LinkedHashMap<>();
        List<String> unmatched = new ArrayList<>();
        Set<Listed> used = new HashSet<>();
        for (Kind kind : diff.resources().isEmpty() ? List.<Kind>of() : Defaults.KINDS) {
            Map<Object, List<Listed>> old =
                    subjects(diff.before(), kind).stream().collect(Collectors.groupingBy(Revisions::nameOf));
            for (Listed subject : subjects(diff.after(), kind)) {
                if (used.contains(subject)
                        || (kind != Kind.CHAR
                                && subject.entry().isBase()
                                && editOf(subject, diff).isEmpty())) {
                    continue;
                }
                Fighter after = Roster.of(subject.name(), diff.after(), subject);
                after.pieces().values().forEach(piece -> piece.source().ifPresent(used::add));
                counterpart(subject, old, diff)
                        .map(listed -> Roster.of(subject.name(), diff.before(), listed))
                        .ifPresentOrElse(
                                before -> alike.computeIfAbsent(
                                                List.of(makeUp(before), makeUp(after)), unused -> new ArrayList<>())
                                        .add(new Revision(before, after, List.of())),
                                () -> unmatched.add(subject.name()));
            }
        }
        return new Revisions(
                alike.values().stream()
                        .map(group -> changedOf(group, changedAssets))
                        .flatMap(Optional::stream)
                        .toList(),
                List.copyOf(unmatched));
    }

    private static Optional<Revision> changedOf(List<Revision> group, Set<String> changedAssets) {
        List<Revision> changed = reaches(group.get(0).before(), changedAssets)
                        || reaches(group.get(0).after(), changedAssets)
                ? group
                : group.stream()
                        .filter(revision -> differ(revision.before(), revision.after()))
                        .toList();
        return changed.stream()
                .findFirst()
                .map(first -> new Revision(
                        first.before(),
                        first.after(),
                        changed.stream()
                                .skip(1)
                                .map(other -> other.after().name())
                                .distinct()
                                .toList()));
    }

    private static List<Listed> subjects(Workspace workspace, Kind kind) {
        return Catalog.of(workspace, List.of(kind)).inForce().stream()
                .filter(listed ->
                        !(kind == Kind.CHAR && ((Spawn) listed.instance().profile()).isPlayer()))
                .toList();
    }

    private static Object nameOf(Listed listed) {
        return listed.number().isPresent() ? listed.number() : listed.name();
    }

    /**
     * Finds the old version. Files paired by the diff match whatever their names; several with one name are matched by
     * level, then by object id.
     */
    private static Optional<Listed> counterpart(Listed subject, Map<Object, List<Listed>> old, ModDiff diff) {
        Optional<Entry> oldFile = editOf(subject, diff).flatMap(ResourceDiff::before);
        Stream<Listed> candidates = oldFile.isPresent() && !subject.kind().isObject()
                ? old.values().stream()
                        .flatMap(List::stream)
                        .filter(listed -> listed.entry().equals(oldFile.get()))
                : old.getOrDefault(nameOf(subject), List.of()).stream();
        return candidates.min(Comparator.comparing((Listed listed) ->
                        listed.entry().level() != subject.entry().level())
                .thenComparing(listed ->
                        !listed.instance().id().equals(subject.instance().id())));
    }

    private static Optional<ResourceDiff> editOf(Listed subject, ModDiff diff) {
        return diff.resources().stream()
                .filter(resource -> resource.after().equals(Optional.of(subject.entry())))
                .findFirst();
    }

    /** A comparison key that is equal for fighters that would behave identically in every fight. */
    private static List<Object> makeUp(Fighter fighter) {
        List<Object> parts = new ArrayList<>();
        fighter.pieces()
                .forEach((kind, piece) -> parts.add(
                        kind != Kind.CHAR
                                ? List.of(kind, piece.source())
                                : scalars(piece)
                                        .filter(node ->
                                                !FieldUse.of(kind, node.field()).isInert())
                                        .map(Node::text)
                                        .toList()));
        return parts;
    }

    private static boolean differ(Fighter before, Fighter after) {
        return !before.pieces().keySet().equals(after.pieces().keySet())
                || before.pieces().values().stream()
                        .anyMatch(piece -> !Comparison.of(
                                        alone(piece),
                                        alone(after.piece(piece.kind()).orElseThrow()))
                                .isEmpty());
    }

    private static Resource alone(Piece piece) {
        Node root = piece.profile().node().root();
        return new Resource(
                root.resource(),
                root.origin().file(),
                Resource.Status.READ,
                List.of(new Instance(piece.kind(), "", root)),
                List.of());
    }

    private static Stream<Node> scalars(Piece piece) {
        return piece.profile().node().root().walk().filter(node -> node.field().shape() == Shape.SCALAR);
    }

    /** Whether compiling the fighter reads any of these resources. */
    private static boolean reaches(Fighter fighter, Set<String> resources) {
        if (resources.isEmpty()) {
            return false;
        }
        Set<String> asked = ConcurrentHashMap.newKeySet();
        Map<Kind, Piece> watched = new EnumMap<>(Kind.class);
        fighter.pieces()
                .forEach((kind, piece) -> watched.put(
                        kind,
                        new Piece(
                                piece.profile(),
                                piece.workspace(),
                                piece.scope().recording(asked::add),
                                piece.source(),
                                piece.filled())));
        Entrant.of(new Fighter(fighter.name(), fighter.subject(), watched, fighter.notes()), Setting.usual(0));
        return !Collections.disjoint(asked, resources);
    }
}
