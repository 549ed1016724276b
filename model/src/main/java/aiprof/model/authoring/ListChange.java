package aiprof.model.authoring;

import aiprof.model.field.ElementPosition;
import aiprof.model.field.FieldNode;
import aiprof.model.format.xml.XmlExporter;
import aiprof.model.format.xml.XmlOutputElement;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import aiprof.model.source.TextEdit;
import aiprof.model.source.UsageException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The new value of a list: the items to take out of it, and those to add at its end. */
record ListChange(List<FieldNode> removed, List<FieldNode> added) {
    /** A copy of a tree with new values, of which those of lists are list changes. */
    static FieldNode applied(FieldNode tree, Map<FieldNode, Object> values) {
        return tree.replacing(node -> {
            Object value = values.get(node);
            if (value instanceof ListChange change) {
                Stream<FieldNode> items = Stream.concat(
                        node.children().stream().filter(item -> !change.removed.contains(item)), change.added.stream());
                return FieldNode.branch(
                        node.field(),
                        node.elementPosition(),
                        items.map(item -> applied(item, values)).toList());
            }
            return value == null ? null : node.withValue(value);
        });
    }

    List<TextEdit> edits(FieldNode list) {
        if (!(list.elementPosition() instanceof ElementPosition.Written place) || !list.isPresent()) {
            throw new UsageException(list.sourceRange() + " has no " + list.path() + ". Add the tag first.");
        }
        String tag = list.field().tag();
        if (added.isEmpty() && removed.size() == list.children().size()) {
            return List.of(TextEdit.replace(place.extent(), "<" + tag + " />"));
        }
        List<TextEdit> edits = new ArrayList<>();
        for (FieldNode item : removed) {
            SourceRange extent = item.elementPosition().extent();
            edits.add(new TextEdit(endOfTextBefore(extent.file(), extent.start()), extent.end(), ""));
        }
        added.forEach(item -> edits.add(appending(place, tag, XmlExporter.of(item))));
        return edits;
    }

    /** The edit that adds an item at the end of an element, one step further in than the element's own line. */
    static TextEdit appending(ElementPosition.Written list, String tag, XmlOutputElement item) {
        SourceFile file = list.file();
        String line = file.text().substring(file.lineStart(file.lineAt(list.start())), list.start());
        String margin = file.lineBreak()
                + line.substring(0, line.length() - line.stripLeading().length());
        String lines = margin + item.indented(1).replace("\n", margin);
        int afterLast = endOfTextBefore(file, list.contentEnd());
        return list.isSelfClosing()
                ? TextEdit.replace(list.extent(), "<" + tag + ">" + lines + margin + "</" + tag + ">")
                : new TextEdit(afterLast, afterLast, lines);
    }

    private static int endOfTextBefore(SourceFile file, int offset) {
        return file.text().substring(0, offset).stripTrailing().length();
    }
}
