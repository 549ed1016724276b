package aiprof.model.authoring.diff;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.ElementContentKind;
import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.ScalarType;
import aiprof.model.profile.ProfileKind;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Matches profiles and list items between two versions when their order does not matter. */
final class DiffItemMatcher {
    private static final Map<String, String> KEYS =
            Map.of("Technique", "Name", "TRACAnimation", "Animation", "ONCPParticle", "Name", "ONIAImpact", "Name");

    private DiffItemMatcher() {}

    /** Whether a list's items may come in any order. */
    static boolean isUnordered(Field list) {
        return list.shape() == ElementContentKind.LIST
                && (list.tag().equals("Variants")
                        || list.children().get(0).childMatching() == ChildMatching.NAMED_VALUE
                        || KEYS.containsKey(list.children().get(0).tag()));
    }

    /** The field that names a node; the node itself where it is a bare value. */
    static Optional<FieldNode> key(FieldNode node) {
        FieldNode parent = node.parent();
        if (parent != null && !isUnordered(parent.field())) {
            return Optional.empty();
        }
        if (node.field().shape() == ElementContentKind.SCALAR) {
            return Optional.of(node);
        }
        Optional<FieldNode> body = node.findChild(Field.OBJECT_BODY);
        if (body.isPresent()) {
            String idField = ProfileKind.valueOf(node.field().tag()).idField();
            return body.get().findChild(idField.isEmpty() ? "Name" : idField);
        }
        return node.findChild(
                node.field().childMatching() == ChildMatching.NAMED_VALUE
                        ? "Name"
                        : KEYS.getOrDefault(node.field().tag(), ""));
    }

    /** Key functions for matching nodes, most reliable first. Each returns "" for a node it cannot match. */
    static List<Function<FieldNode, Object>> tests() {
        return List.of(
                node -> new NodeContent(node, null),
                node -> key(node)
                        .filter(key -> !key.text().isEmpty())
                        .map(key -> node.field().tag() + " " + key.text())
                        .orElse(""),
                node -> node.parent() == null
                                && !node.profileLabel().equals(node.field().tag())
                        ? node.profileLabel()
                        : "",
                node -> key(node)
                        .filter(key -> !key.equals(node) && key.field().type() != ScalarType.LINK)
                        .<Object>map(key -> new NodeContent(node, key))
                        .orElse(""),
                node -> key(node).map(FieldNode::text).orElse("").isEmpty()
                        ? node.field().tag()
                        : "");
    }
}
