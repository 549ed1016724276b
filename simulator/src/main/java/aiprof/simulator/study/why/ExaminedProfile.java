package aiprof.simulator.study.why;

import aiprof.model.field.ElementContentKind;
import aiprof.model.field.FieldNode;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Reference;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.names.CatalogEntry;
import aiprof.simulator.setup.Fighter;
import aiprof.simulator.setup.FighterProfile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A profile, animation or particle that a fighter fights with, and what it can be compared with.
 *
 * @param root as the fighter has it
 * @param versions the game's own copy if the mod replaces one, and then the file as it is written
 */
record ExaminedProfile(ProfileKind kind, FieldNode root, ReferenceScope scope, List<Version> versions) {
    /** Another version of the profile, with its nodes by their paths. */
    record Version(boolean isGames, Map<String, FieldNode> nodes) {}

    static List<ExaminedProfile> allOf(Fighter fighter) {
        List<ExaminedProfile> all = new ArrayList<>();
        fighter.pieces().values().forEach(piece -> all.add(of(piece)));
        fighter.weapon().ifPresent(weapon -> all.addAll(reachedFrom(weapon.node(), fighter.weaponScope())));
        all.addAll(reachedFrom(fighter.characterClass().animations().node(), fighter.classScope()));
        return all;
    }

    static ExaminedProfile of(FighterProfile piece) {
        return of(piece.kind(), piece.profile().node().root(), piece.scope(), piece.source());
    }

    /** The particles, animation sets and animations that a tree leads to, the nearest first. */
    static List<ExaminedProfile> reachedFrom(FieldNode start, ReferenceScope scope) {
        List<ExaminedProfile> reached = new ArrayList<>();
        Set<Reference.Target> seen = new HashSet<>();
        Deque<FieldNode> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            open.remove()
                    .walk()
                    .flatMap(node -> Reference.Target.of(node.field(), node.value()).stream())
                    .filter(target -> Set.of("PAR3", "TRAC", "TRAM").contains(target.tag()) && seen.add(target))
                    .forEach(target -> scope.find(target).found().ifPresent(found -> {
                        Optional<CatalogEntry> file = scope.entry(target.holder())
                                .flatMap(entry -> entry.resource()
                                        .first(found.kind())
                                        .map(written -> new CatalogEntry(entry, written)));
                        reached.add(of(found.kind(), found.node(), scope, file));
                        if (found.kind() != ProfileKind.TRAM) {
                            open.add(found.node());
                        }
                    }));
        }
        return reached;
    }

    private static ExaminedProfile of(
            ProfileKind kind, FieldNode root, ReferenceScope scope, Optional<CatalogEntry> file) {
        List<Version> versions = new ArrayList<>();
        file.flatMap(own -> gamesCopy(own, scope.workspace()))
                .ifPresent(copy -> versions.add(version(true, copy.node())));
        file.map(own -> own.instance().node())
                .filter(written -> !written.equals(root) || kind == ProfileKind.CHAR)
                .ifPresent(written -> versions.add(version(false, written)));
        return new ExaminedProfile(kind, root, scope, versions);
    }

    private static Optional<ResourceInstance> gamesCopy(CatalogEntry own, Workspace workspace) {
        return Optional.of(own.entry())
                .filter(entry -> !entry.isBase() || entry.isPatched())
                .flatMap(workspace::baseCopyOf)
                .filter(copy -> !copy.isOutline())
                .flatMap(copy -> workspace.open(copy).instances().stream()
                        .filter(other -> other.kind() == own.kind()
                                && other.label().equals(own.instance().label()))
                        .findFirst());
    }

    private static Version version(boolean isGames, FieldNode root) {
        Map<String, FieldNode> nodes = new HashMap<>();
        settings(root).forEach(node -> nodes.putIfAbsent(node.path(), node));
        return new Version(isGames, nodes);
    }

    /** The values and lists of a tree, without an object's place in the level and an animation's frames. */
    static Stream<FieldNode> settings(FieldNode root) {
        return root.children().stream()
                .filter(child -> !Set.of("Header", "Heights", "Velocities", "Rotations", "Positions", "AttackRing")
                        .contains(child.field().tag()))
                .flatMap(FieldNode::walk)
                .filter(node -> node.field().shape() == ElementContentKind.LIST
                        || (node.field().shape() == ElementContentKind.SCALAR && node.value() != null))
                .filter(node -> !node.field().path().contains("/Extents/"));
    }

    /** The node at the same place in another version. */
    static Optional<FieldNode> counterpart(FieldNode node, Version version) {
        return Optional.ofNullable(version.nodes().get(node.path()));
    }
}
