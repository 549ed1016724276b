package aiprof.model.index;

import aiprof.model.field.Field;
import aiprof.model.profile.Kind;
import aiprof.model.resource.Instance;
import aiprof.model.resource.Resource;
import aiprof.model.tree.Node;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What an index keeps of a resource. */
final class Outlines {
    private static final Set<String> IDENTITY = Set.of("Name", "CombatId", "MeleeId");
    private static final Set<Kind> MESH = EnumSet.of(Kind.M3GM, Kind.PNTA, Kind.VCRA, Kind.TXCA, Kind.IDXA);

    private Outlines() {}

    /** Whether reference checks need more of the kind than its names. */
    static boolean has(Kind kind) {
        return kind.isObject() || kind == Kind.TRAC || kind == Kind.ONVL;
    }

    /** A list of variants is nothing but names, so its outline lacks nothing. */
    static boolean isWhole(String resourceName) {
        return resourceName.startsWith(Kind.ONVL.prefix());
    }

    /** A copy with only the fields that name it, or that name another profile. */
    static Instance of(Instance instance) {
        Node outline = instance.kind() == Kind.ONVL
                ? instance.node()
                : instance.node()
                        .replacing(
                                node -> namesSomething(node.field()) ? null : Node.missing(node.field(), node.place()));
        return new Instance(instance.kind(), instance.id(), outline);
    }

    /** A weapon's mesh is art, so a link to a name takes its place. */
    static List<Instance> withoutMeshes(Resource resource) {
        return resource.instances().stream()
                .filter(instance -> !MESH.contains(instance.kind()))
                .map(instance -> instance.kind() == Kind.ONWC
                        ? new Instance(
                                instance.kind(), instance.id(), instance.node().replacing(Outlines::namedMesh))
                        : instance)
                .toList();
    }

    private static @Nullable Node namedMesh(Node link) {
        boolean embedded =
                link.field().refersTo().equals(Kind.M3GM.name()) && link.text().startsWith("#");
        return embedded
                ? Node.leaf(
                        link.field(),
                        link.place(),
                        Kind.M3GM.prefix()
                                + link.resource().substring(Kind.ONWC.prefix().length()))
                : null;
    }

    private static boolean namesSomething(Field field) {
        return switch (field.shape()) {
            case SCALAR -> IDENTITY.contains(field.tag()) || !field.refersTo().isEmpty();
            case GROUP -> field.children().stream().anyMatch(Outlines::namesSomething);
            case LIST, SERIES -> false;
        };
    }
}
