package aiprof.model.index;

import aiprof.model.field.Field;
import aiprof.model.field.ScalarType;
import aiprof.model.profile.Kind;
import aiprof.model.resource.Instance;
import aiprof.model.resource.Resource;
import aiprof.model.tree.Node;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Selects the fields of a resource that an index keeps. */
final class Outlines {
    private static final Set<String> IDENTITY = Set.of("Name", "CombatId", "MeleeId");
    private static final Set<Kind> MESH = EnumSet.of(Kind.PNTA, Kind.VCRA, Kind.TXCA, Kind.IDXA);

    private Outlines() {}

    /** Whether reference checks need fields of this kind, and not just resource names. */
    static boolean has(Kind kind) {
        return kind.isObject() || kind == Kind.TRAC || kind == Kind.ONVL;
    }

    /** Whether the index keeps the whole resource, as for a variant list, which holds only names. */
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
        return new Instance(instance.kind(), instance.kind().isObject() ? instance.id() : "0", outline);
    }

    /**
     * Keeps all values except a weapon's mesh geometry, which is art. Renumbers parts, since packing a level changes
     * their ids.
     */
    static List<Instance> withValues(Resource resource) {
        List<Instance> kept = resource.instances().stream()
                .filter(instance -> !MESH.contains(instance.kind()))
                .toList();
        List<String> links = kept.stream().map(instance -> "#" + instance.id()).toList();
        return kept.stream()
                .map(instance -> instance.kind().isInstance()
                        ? new Instance(
                                instance.kind(),
                                Integer.toString(kept.indexOf(instance)),
                                instance.node().replacing(node -> relinked(node, links)))
                        : instance)
                .toList();
    }

    /** A link to a part that is not kept becomes empty. */
    private static @Nullable Node relinked(Node link, List<String> kept) {
        if (link.field().type() != ScalarType.LINK || !link.text().startsWith("#")) {
            return null;
        }
        int index = kept.indexOf(link.text());
        return Node.leaf(link.field(), link.place(), index < 0 ? "" : "#" + index);
    }

    private static boolean namesSomething(Field field) {
        return switch (field.shape()) {
            case SCALAR -> IDENTITY.contains(field.tag()) || !field.refersTo().isEmpty();
            case GROUP -> field.children().stream().anyMatch(Outlines::namesSomething);
            case LIST, SERIES -> false;
        };
    }
}
