package aiprof.model.authoring;

import aiprof.model.field.ElementPosition;
import aiprof.model.field.FieldNode;
import aiprof.model.field.ParticleNumber;
import aiprof.model.format.scalar.ScalarParser;
import aiprof.model.format.xml.XmlExporter;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import aiprof.model.source.TextEdit;
import aiprof.model.source.UsageException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Replaces values in a file's text, preserving comments, indentation and all other characters. */
final class ValueTextReplacer {
    private ValueTextReplacer() {}

    /** A value that already equals the new one keeps its original text. */
    static String apply(SourceFile file, Map<FieldNode, Object> values) {
        List<TextEdit> edits = new ArrayList<>();
        Map<FieldNode, String> absent = new LinkedHashMap<>();
        values.forEach((node, value) -> {
            if (value instanceof ListChange change) {
                edits.addAll(change.edits(node));
                return;
            }
            if ((value instanceof ParticleNumber.Random || value instanceof ParticleNumber.BellCurve)
                    && node.elementPosition() instanceof ElementPosition.Written place) {
                edits.add(rangeEdit(node.withValue(value), place));
                return;
            }
            String text = node.field().format(value);
            boolean alreadyRight = node.value() != null
                    && text.equals(node.text())
                    && ScalarParser.parse(node.field(), node.sourceRange().text())
                                    .fault()
                            == null;
            if (!node.isPresent() && node.field().isAiprofFormat()) {
                absent.put(node, text);
            } else if (!alreadyRight) {
                edits.add(edit(node, text));
            }
        });
        if (!absent.isEmpty()) {
            edits.addAll(new OmittedFieldWriter(file, absent).edits());
        }
        // One block of a patch may be the text of several profiles.
        List<TextEdit> distinct = edits.stream()
                .distinct()
                .sorted(Comparator.comparingInt(TextEdit::start).thenComparingInt(TextEdit::end))
                .toList();
        for (int next = 1; next < distinct.size(); next++) {
            if (distinct.get(next).start() < distinct.get(next - 1).end()) {
                throw new UsageException(new SourceRange(
                                file,
                                distinct.get(next).start(),
                                distinct.get(next).end())
                        + ": Two of the edits would change the same text. Make them one at a time.");
            }
        }
        return TextEdit.apply(file.text(), distinct);
    }

    private static TextEdit edit(FieldNode node, String text) {
        if (!node.isPresent()) {
            throw new UsageException(node.sourceRange() + " has no " + node.path() + ". Add the tag first.");
        }
        String written = node.field().isAttribute() ? text.replace("\"", "").replace("'", "") : text;
        return node.elementPosition()
                .editOfValue(written)
                .orElseThrow(() -> new UsageException(node.sourceRange() + ": the value of " + node.path()
                        + " has a comment inside it. Move the comment first."));
    }

    /** A random value is an element of its own, of which only the attributes change. */
    private static TextEdit rangeEdit(FieldNode edited, ElementPosition.Written place) {
        String element =
                XmlExporter.of(edited).indented(0).lines().toList().get(1).strip();
        TextEdit old = place.editOfValue("")
                .orElseThrow(() -> new UsageException(
                        edited.sourceRange() + ": the value has a comment inside it. Move the comment first."));
        return new TextEdit(old.start(), old.end(), element);
    }
}
