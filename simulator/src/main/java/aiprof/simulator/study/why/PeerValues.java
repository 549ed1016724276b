package aiprof.simulator.study.why;

import aiprof.model.field.ElementContentKind;
import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Reference;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.workspace.ReferenceScope;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterProfile;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** What the other profiles of the mod and the game hold in each field, and what the built-in defaults do. */
final class PeerValues {
    private static final int MOST_PEERS = 24;

    private final Fighter fighter;
    private final Map<ProfileKind, Map<Field, List<FieldNode>>> byKind = new EnumMap<>(ProfileKind.class);

    PeerValues(Fighter fighter) {
        this.fighter = fighter;
    }

    /** Where the fighter looks for its parts. */
    ReferenceScope scope() {
        return fighter.piece(ProfileKind.CHAR)
                .filter(spawn -> !spawn.isBuiltIn())
                .or(() -> fighter.pieces().values().stream()
                        .filter(piece -> !piece.isBuiltIn())
                        .findFirst())
                .map(FighterProfile::scope)
                .orElseGet(fighter::classScope);
    }

    /** The other profiles of a kind that the fighter could have had. */
    List<ResourceInstance> others(ProfileKind kind) {
        ReferenceScope scope = scope();
        Optional<FieldNode> own = fighter.piece(kind)
                .flatMap(FighterProfile::source)
                .map(file -> file.instance().node());
        Stream<ResourceInstance> all = kind.isObject()
                ? scope.objects(kind).stream()
                : scope.names(kind).stream()
                        .limit(MOST_PEERS)
                        .flatMap(name -> scope.find(Reference.Target.resource(kind, name)).found().stream());
        return all.filter(other -> !own.equals(Optional.of(other.node())))
                .filter(other -> !(other.profile() instanceof CharacterSpawn spawn && spawn.isPlayer()))
                .toList();
    }

    /** The distinct values of a field elsewhere, the commonest first and the default's last. */
    List<FieldNode> of(ProfileKind kind, FieldNode node) {
        return distinct(Stream.concat(inFiles(kind, node).stream(), inDefault(kind, node).stream())
                .toList());
    }

    /** The numbers in the particles of the fighter's weapon, in the fields whose paths match a pattern. */
    DoubleStream inOwnParticles(String paths) {
        return fighter.weapon().stream()
                .flatMap(weapon -> ExaminedProfile.reachedFrom(weapon.node(), fighter.weaponScope()).stream())
                .flatMap(particle -> ExaminedProfile.settings(particle.root()))
                .filter(node -> node.field().path().matches(paths))
                .mapToDouble(FieldQuantityScaler::valueOf)
                .filter(Double::isFinite);
    }

    /** Whether a number is under half of every other or over double, and whether any other value is the only one of its kind. */
    boolean isUnusual(ProfileKind kind, FieldNode node) {
        List<FieldNode> peers = yardstick(kind, node);
        double value = FieldQuantityScaler.distanceFromNothing(node);
        if (peers.isEmpty() || Double.isNaN(value)) {
            return !peers.isEmpty()
                    && peers.stream().noneMatch(peer -> peer.text().equals(node.text()));
        }
        double[] others = peers.stream()
                .mapToDouble(FieldQuantityScaler::distanceFromNothing)
                .filter(Double::isFinite)
                .sorted()
                .toArray();
        return others.length > 0
                && (value < others[0] - Math.abs(others[0]) / 2
                        || value > others[others.length - 1] + Math.abs(others[others.length - 1]));
    }

    /** The flags in which a value differs from every peer. */
    long unusualFlags(ProfileKind kind, FieldNode node) {
        List<FieldNode> peers = yardstick(kind, node);
        return peers.stream()
                .mapToLong(peer -> bitsOf(peer) ^ bitsOf(node))
                .reduce((one, other) -> one & other)
                .orElse(0);
    }

    static long bitsOf(FieldNode node) {
        return node.value() instanceof Long bits ? bits : 0;
    }

    /** The default widens the span of a number, and stands in where there is no other file. */
    private List<FieldNode> yardstick(ProfileKind kind, FieldNode node) {
        List<FieldNode> files = inFiles(kind, node);
        if (!FieldQuantityScaler.isQuantity(node)) {
            return files.isEmpty() ? inDefault(kind, node) : files;
        }
        // Files that all agree may all have had the same edit.
        boolean agree = files.stream().allMatch(peer -> peer.text().equals(node.text()));
        return Stream.concat(agree ? Stream.empty() : files.stream(), inDefault(kind, node).stream())
                .toList();
    }

    private List<FieldNode> inFiles(ProfileKind kind, FieldNode node) {
        return byKind.computeIfAbsent(kind, this::index).getOrDefault(node.field(), List.of()).stream()
                .filter(peer -> isAlike(peer, node)
                        && !(kind == ProfileKind.PAR3 && peer.resource().equals(node.resource())))
                .toList();
    }

    private static List<FieldNode> inDefault(ProfileKind kind, FieldNode node) {
        return DefaultProfiles.KINDS.contains(kind) && node.field().refersTo().isEmpty()
                ? ExaminedProfile.settings(DefaultProfiles.instance(kind).node())
                        .filter(peer -> peer.field().equals(node.field()) && isAlike(peer, node))
                        .toList()
                : List.of();
    }

    /** Each item of a fixed array has its own purpose, such as the skill with one weapon. */
    private static boolean isAlike(FieldNode peer, FieldNode node) {
        FieldNode item = Objects.requireNonNull(node.parent());
        FieldNode list = item.parent();
        return list == null
                || list.field().capacity() == 0
                || list.field().shape() != ElementContentKind.LIST
                || node.resource().startsWith(ProfileKind.PAR3.prefix())
                || Objects.requireNonNull(peer.parent()).index() == item.index();
    }

    private Map<Field, List<FieldNode>> index(ProfileKind kind) {
        return roots(kind).flatMap(ExaminedProfile::settings).collect(Collectors.groupingBy(FieldNode::field));
    }

    /** Animations have no peers, since each is for another move. A character's are those that are armed as it is. */
    private Stream<FieldNode> roots(ProfileKind kind) {
        return switch (kind) {
            case TRAM, TRAC -> Stream.empty();
            case PAR3 ->
                others(ProfileKind.ONWC).stream()
                        .flatMap(weapon -> ExaminedProfile.reachedFrom(weapon.node(), fighter.weaponScope()).stream())
                        .map(ExaminedProfile::root);
            default ->
                others(kind).stream()
                        .filter(other -> !(other.profile() instanceof CharacterSpawn spawn)
                                || spawn.weaponName().isPresent()
                                        == fighter.weapon().isPresent())
                        .limit(MOST_PEERS)
                        .map(ResourceInstance::node);
        };
    }

    private static List<FieldNode> distinct(List<FieldNode> nodes) {
        return nodes.stream()
                .collect(Collectors.groupingBy(FieldNode::text, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparingInt(alike -> -alike.size()))
                .map(alike -> alike.get(0))
                .toList();
    }
}
