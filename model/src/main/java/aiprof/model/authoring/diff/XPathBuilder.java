package aiprof.model.authoring.diff;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.ElementContentKind;
import aiprof.model.field.ElementPosition;
import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.profile.Resource;
import aiprof.model.profile.ResourceInstance;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Builds XPaths to a resource's nodes. They select by identity where possible, so they still match after other mods'
 * patches.
 */
final class XPathBuilder {
    private static final Pattern UNQUOTABLE =
            Pattern.compile("['\"\\p{Cntrl}]|-p |--patch-files |--aei-patch-files-list | Files ");

    private final Map<String, Namesakes> rootsByTag = new HashMap<>();
    private final List<FieldNode> roots;

    /** The children of one parent that have the same tag, and how many of them have each key. */
    private record Namesakes(List<FieldNode> nodes, Map<String, Long> keyCounts) {
        static Namesakes of(String tag, List<FieldNode> siblings) {
            List<FieldNode> nodes = siblings.stream()
                    .filter(other -> other.field().tag().equals(tag))
                    .toList();
            return new Namesakes(
                    nodes,
                    nodes.stream()
                            .flatMap(node -> DiffItemMatcher.key(node).stream())
                            .collect(Collectors.groupingBy(FieldNode::text, Collectors.counting())));
        }
    }

    XPathBuilder(Resource resource) {
        roots = resource.instances().stream().map(ResourceInstance::node).toList();
    }

    /** Whether a text can stand between single quotes on a directive's line. */
    static boolean canQuote(String text) {
        return !UNQUOTABLE.matcher(text).find();
    }

    String of(FieldNode node) {
        FieldNode parent = node.parent();
        if (parent != null && parent.field().childMatching() == ChildMatching.NAMED_VALUE) {
            return of(parent);
        }
        Namesakes namesakes = parent == null
                ? rootsByTag.computeIfAbsent(node.field().tag(), tag -> Namesakes.of(tag, roots))
                : Namesakes.of(node.field().tag(), parent.children());
        boolean object = parent == null && node.findChild(Field.OBJECT_BODY).isPresent();
        boolean alone = namesakes.nodes.size() == 1
                && !object
                && (parent == null || parent.field().shape() != ElementContentKind.LIST);
        String step = node.field().tag()
                + (alone
                        ? ""
                        : "["
                                + condition(node, namesakes)
                                        .orElseGet(() -> Integer.toString(namesakes.nodes.indexOf(node) + 1))
                                + "]");
        if (parent == null) {
            return (object ? "/Oni/Objects/" : "/Oni/") + step;
        }
        return of(parent) + "/" + step;
    }

    private static Optional<String> condition(FieldNode node, Namesakes namesakes) {
        return DiffItemMatcher.key(node)
                .filter(key -> isAsExported(key) && canQuote(key.text()))
                .filter(key -> namesakes.keyCounts.getOrDefault(key.text(), 0L) == 1)
                .map(key -> relative(key, node) + "="
                        + (key.field().type().isWholeNumber() ? key.text() : "'" + key.text() + "'"));
    }

    /** Whether the value's text is exactly as in the export that the installer patches. */
    static boolean isAsExported(FieldNode value) {
        return !(value.elementPosition() instanceof ElementPosition.Written written)
                || written.file()
                        .text()
                        .substring(written.contentStart(), written.contentEnd())
                        .equals(value.text());
    }

    private static String relative(FieldNode key, FieldNode from) {
        if (key.equals(from)) {
            return ".";
        }
        FieldNode parent = Objects.requireNonNull(key.parent());
        if (parent.field().childMatching() == ChildMatching.NAMED_VALUE) {
            return "@" + key.field().tag();
        }
        return (parent.equals(from) ? "" : relative(parent, from) + "/")
                + key.field().tag();
    }
}
