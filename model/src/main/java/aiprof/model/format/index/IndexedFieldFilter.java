package aiprof.model.format.index;

import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.ScalarType;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.profile.ResourceInstance;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Selects the fields of a resource that an index keeps. */
final class IndexedFieldFilter {

    private IndexedFieldFilter() {}

    /** Whether reference checks need fields of this kind, and not just resource names. */
    static boolean has(ProfileKind kind) {
        return kind.isObject() || kind.isLevelContent() || kind.storage() == ProfileKind.Storage.LINK_LIST;
    }

    /** Whether the index keeps the whole resource, as for a variant list or a level, of which only names are read. */
    static boolean isWhole(String resourceName) {
        return resourceName.startsWith(ProfileKind.ONVL.prefix()) || resourceName.startsWith(ProfileKind.ONLV.prefix());
    }

    /** A copy with only the fields that name it, or that name another profile. */
    static ResourceInstance of(ResourceInstance instance) {
        FieldNode outline = instance.kind() == ProfileKind.ONVL
                ? instance.node()
                : instance.node()
                        .replacing(node -> namesSomething(node.field(), instance.kind())
                                ? null
                                : FieldNode.missing(node.field(), node.elementPosition()));
        return new ResourceInstance(instance.kind(), instance.kind().isObject() ? instance.id() : "0", outline);
    }

    /**
     * Keeps all values except a weapon's mesh geometry, which is art. Renumbers parts, since packing a level changes
     * their ids.
     */
    static List<ResourceInstance> withValues(Resource resource) {
        List<ResourceInstance> kept = resource.instances().stream()
                .filter(instance -> instance.kind().storage() != ProfileKind.Storage.GEOMETRY)
                .toList();
        List<String> links = kept.stream().map(instance -> "#" + instance.id()).toList();
        return kept.stream()
                .map(instance -> instance.kind().isInstance()
                        ? new ResourceInstance(
                                instance.kind(),
                                Integer.toString(kept.indexOf(instance)),
                                instance.node().replacing(node -> relinked(node, links)))
                        : instance)
                .toList();
    }

    /** A link to a part that is not kept becomes empty. */
    private static @Nullable FieldNode relinked(FieldNode link, List<String> kept) {
        if (link.field().type() != ScalarType.LINK || !link.text().startsWith("#")) {
            return null;
        }
        int index = kept.indexOf(link.text());
        return FieldNode.leaf(link.field(), link.elementPosition(), index < 0 ? "" : "#" + index);
    }

    private static boolean namesSomething(Field field, ProfileKind kind) {
        return switch (field.shape()) {
            case SCALAR ->
                field.tag().equals("Name")
                        || field.tag().equals("ScriptId")
                        || field.tag().equals(kind.idField())
                        || field.holdsReference();
            case GROUP -> field.children().stream().anyMatch(child -> namesSomething(child, kind));
            case LIST, SERIES -> kind.isLevelContent() && field.holdsReference();
        };
    }
}
