package aiprof.model.authoring;

import aiprof.model.field.ElementPosition;
import aiprof.model.field.FieldNode;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import aiprof.model.source.TextEdit;
import aiprof.model.source.XmlScanner;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Inserts fields that an arena or sparring partner file omits, along with any missing parent groups. */
final class OmittedFieldWriter {
    private final SourceFile file;
    private final Map<FieldNode, String> texts;
    private final String indent;
    private final String lineEnd;

    /** {@code texts} maps each absent node to its new text. */
    OmittedFieldWriter(SourceFile file, Map<FieldNode, String> texts) {
        this.file = file;
        this.texts = texts;
        indent = XmlScanner.tokens(file.text(), 0, file.text().length())
                .map(token -> marginBefore(token.start()))
                .filter(margin -> !margin.isEmpty())
                .findFirst()
                .orElse("    ");
        lineEnd = file.text().contains("\r\n") ? "\r\n" : "\n";
    }

    List<TextEdit> edits() {
        return texts.keySet().stream()
                .map(OmittedFieldWriter::host)
                .distinct()
                .map(this::edit)
                .toList();
    }

    /** The blanks between the start of a line and an offset; empty if anything else stands there. */
    private String marginBefore(int offset) {
        String text = file.text();
        int start = offset;
        while (start > 0 && (text.charAt(start - 1) == ' ' || text.charAt(start - 1) == '\t')) {
            start--;
        }
        return start == 0 || text.charAt(start - 1) == '\n' ? text.substring(start, offset) : "";
    }

    /** The node or its nearest ancestor that is present in the file. */
    private static FieldNode host(FieldNode node) {
        return node.isPresent() ? node : host(Objects.requireNonNull(node.parent()));
    }

    private TextEdit edit(FieldNode host) {
        SourceRange tag = host.elementPosition().tag();
        List<FieldNode> added = wanted(host);
        XmlScanner.Token token = XmlScanner.tokenAt(file.text(), tag.start());
        int closing = token.end() - (token.type() == XmlScanner.Type.EMPTY_TAG ? "/>" : ">").length();
        int afterAttributes = tag.start()
                + file.text().substring(tag.start(), closing).stripTrailing().length();
        if (added.get(0).field().isAttribute()) {
            String attributes = added.stream()
                    .map(node -> " " + node.field().tag() + "=\"" + text(node).replace("\"", "&quot;") + "\"")
                    .collect(Collectors.joining());
            return new TextEdit(afterAttributes, afterAttributes, attributes);
        }
        List<String> lines = added.stream().flatMap(this::lines).toList();
        String inline = lines.stream().map(String::strip).collect(Collectors.joining());
        int end = host.elementPosition().endTag().start();
        if (end == tag.start()) {
            return new TextEdit(
                    afterAttributes,
                    tag.end(),
                    ">" + inline + "</" + host.field().tag() + ">");
        }
        int lineStart = file.text().lastIndexOf('\n', end) + 1;
        String margin = file.text().substring(lineStart, end);
        return margin.isBlank()
                ? new TextEdit(
                        lineStart,
                        lineStart,
                        lines.stream()
                                .map(line -> margin + indent + line + lineEnd)
                                .collect(Collectors.joining()))
                : new TextEdit(end, end, inline);
    }

    private List<FieldNode> wanted(FieldNode group) {
        return group.children().stream()
                .filter(child -> !child.isPresent() && child.walk().anyMatch(texts::containsKey))
                .toList();
    }

    private Stream<String> lines(FieldNode node) {
        String opening = "<" + node.field().tag() + ">";
        String closing = "</" + node.field().tag() + ">";
        if (texts.containsKey(node)) {
            return Stream.of(opening + text(node) + closing);
        }
        Stream<String> inner = wanted(node).stream().flatMap(this::lines).map(line -> indent + line);
        return Stream.concat(Stream.concat(Stream.of(opening), inner), Stream.of(closing));
    }

    private String text(FieldNode node) {
        return ElementPosition.escaped(Objects.requireNonNull(texts.get(node)));
    }
}
