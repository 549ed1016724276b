package aiprof.model.address;

import aiprof.model.source.UsageException;
import aiprof.model.source.Words;
import aiprof.model.tree.Node;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A {@code FIELD=VALUE}. */
public record Assignment(FieldPath field, String value) {
    private static final Pattern FORM = Pattern.compile("((?:[^=\\[]++|\\[[^]]*+])++)=(.*)", Pattern.DOTALL);

    public static Assignment parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()) {
            throw new UsageException(Words.quote(text) + " is not FIELD=VALUE. Write it like Health=120.");
        }
        return new Assignment(FieldPath.parse(parts.group(1)), parts.group(2));
    }

    /**
     * Returns copies of the profile trees with the value set. Unaffected trees are returned as they are.
     *
     * @param skillIndex that of the weapon held, which a bare skill field means
     */
    public List<Node> applyTo(List<Node> roots, OptionalInt skillIndex) {
        List<Node> targets = field.resolve(roots, skillIndex);
        Node changed = targets.get(0).root();
        Node copy = changed.replacing(
                node -> targets.contains(node) ? node.withValue(TypedValues.parse(node, value)) : null);
        return roots.stream().map(root -> root.equals(changed) ? copy : root).toList();
    }
}
