package aiprof.model.workspace;

import aiprof.model.field.ElementPosition;
import aiprof.model.field.FieldNode;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.profile.ResourceInstance;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Completes an animation that has an {@code <Import>} with what OniSplit computed for the {@code .oni} made from it. */
final class ImportedAnimationCompleter {
    private static final Set<String> COMPUTED =
            Set.of("Heights", "Velocities", "Rotations", "PositionOffset", "Positions", "AttackRing", "Extents");

    private ImportedAnimationCompleter() {}

    /** The source as it is, if something has changed that the computed values depend on. */
    static ResourceInstance completed(ResourceInstance source, Resource binary) {
        FieldNode root = source.node();
        FieldNode compiled =
                binary.first(ProfileKind.TRAM).map(ResourceInstance::node).orElse(null);
        if (compiled == null || !inputs(root).equals(inputs(compiled))) {
            return source;
        }
        ElementPosition at = new ElementPosition.Derived(
                root.child("Import").elementPosition().tag());
        return new ResourceInstance(source.kind(), source.id(), root.replacing(node -> {
            boolean lacked = COMPUTED.contains(node.field().tag())
                    && node.children().stream().noneMatch(FieldNode::isPresent)
                    && node.value() == null;
            return lacked ? moved(counterpart(node, compiled), at) : null;
        }));
    }

    private static List<String> inputs(FieldNode animation) {
        return Stream.concat(
                        Stream.of(animation.child("Direction")),
                        animation.child("Attacks").children().stream()
                                .flatMap(attack ->
                                        Stream.of("Start", "End", "Bones").map(attack::child)))
                .map(FieldNode::text)
                .toList();
    }

    private static FieldNode counterpart(FieldNode node, FieldNode otherRoot) {
        FieldNode parent = node.parent();
        return parent == null
                ? otherRoot
                : counterpart(parent, otherRoot).children().get(node.index());
    }

    /** A finding about a computed value points at the import. */
    private static FieldNode moved(FieldNode node, ElementPosition at) {
        if (!node.isPresent()) {
            return FieldNode.missing(node.field(), at);
        }
        return node.value() != null
                ? FieldNode.leaf(node.field(), at, node.value())
                : FieldNode.branch(
                        node.field(),
                        at,
                        node.children().stream().map(child -> moved(child, at)).toList());
    }
}
