package aiprof.model.authoring;

import aiprof.model.field.ValueText;
import aiprof.model.scalar.Scalars;
import aiprof.model.shape.OwnFormats;
import aiprof.model.source.SourceFile;
import aiprof.model.source.TextEdit;
import aiprof.model.source.UsageException;
import aiprof.model.tree.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Replaces values in a file's text, preserving comments, indentation and all other characters. */
public final class ValueEdits {
    private ValueEdits() {}

    /** A value that already equals the new one keeps its original text. */
    public static String apply(SourceFile file, Map<Node, Object> values) {
        List<TextEdit> edits = new ArrayList<>();
        Map<Node, String> absent = new LinkedHashMap<>();
        values.forEach((node, value) -> {
            String text = ValueText.of(node.field(), value);
            boolean alreadyRight = node.value() != null
                    && text.equals(node.text())
                    && Scalars.parse(node.field(), node.origin().text()).fault() == null;
            if (!node.isPresent() && OwnFormats.isOwn(node)) {
                absent.put(node, text);
            } else if (!alreadyRight) {
                edits.add(edit(node, text));
            }
        });
        if (!absent.isEmpty()) {
            edits.addAll(new Additions(file, absent).edits());
        }
        return TextEdit.apply(file.text(), edits);
    }

    private static TextEdit edit(Node node, String text) {
        if (!node.isPresent()) {
            throw new UsageException(node.origin() + " has no " + node.path() + ". Add the tag first.");
        }
        String written = node.field().isAttribute() ? text.replace("\"", "").replace("'", "") : text;
        return node.place()
                .editOfValue(written)
                .orElseThrow(() -> new UsageException(node.origin() + ": the value of " + node.path()
                        + " has a comment inside it. Move the comment first."));
    }
}
