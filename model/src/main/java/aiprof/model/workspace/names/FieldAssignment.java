package aiprof.model.workspace.names;

import aiprof.model.field.FieldNode;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A {@code FIELD=VALUE}. */
public record FieldAssignment(FieldPath field, String value) {
    private static final Pattern FORM = Pattern.compile("((?:[^=\\[]++|\\[[^]]*+])++)=(.*)", Pattern.DOTALL);

    public static FieldAssignment parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()) {
            throw new UsageException(EnglishWords.quote(text) + " is not FIELD=VALUE. Write it like Health=120.");
        }
        return new FieldAssignment(FieldPath.parse(parts.group(1)), parts.group(2));
    }

    /**
     * Returns copies of the profile trees with the value set. Unaffected trees are returned as they are.
     *
     * @param skillIndex that of the weapon held, which a bare skill field means
     */
    public List<FieldNode> applyTo(List<FieldNode> roots, OptionalInt skillIndex) {
        List<FieldNode> targets = field.resolve(roots, skillIndex);
        FieldNode changed = targets.get(0).root();
        FieldNode copy = changed.replacing(
                node -> targets.contains(node) ? node.withValue(UserValueParser.parse(node, value)) : null);
        return roots.stream().map(root -> root.equals(changed) ? copy : root).toList();
    }
}
