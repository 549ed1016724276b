package aiprof.model.format.xml;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.ElementContentKind;
import aiprof.model.field.ElementPosition;
import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.ScalarType;
import aiprof.model.field.SourceElement;
import aiprof.model.profile.Resource;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceFile;
import aiprof.model.source.XmlScanner;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Formats a file as OniSplit does, preserving comments, value text and line endings. */
public final class XmlFormatter {
    private static final Set<ReadProblemKind> OBSTACLES = Set.of(
            ReadProblemKind.UNREADABLE_FILE,
            ReadProblemKind.WRONG_ENCODING,
            ReadProblemKind.MALFORMED_XML,
            ReadProblemKind.NOT_ONI_XML,
            ReadProblemKind.BAD_ENVELOPE,
            ReadProblemKind.MISSING_FIELDS,
            ReadProblemKind.UNEXPECTED_ELEMENT,
            ReadProblemKind.EMPTY_ELEMENT,
            ReadProblemKind.FIELD_ORDER);

    private final SourceFile file;
    private final String lineEnd;
    private final Map<ElementPosition, Field> fields = new HashMap<>();
    private final StringBuilder out = new StringBuilder();

    private XmlFormatter(Resource resource) {
        file = resource.file();
        lineEnd = file.lineBreak();
        resource.instances()
                .forEach(instance -> instance.node()
                        .walk()
                        .filter(FieldNode::isPresent)
                        .forEach(node -> fields.put(node.elementPosition(), node.field())));
    }

    /** Whether a problem makes the structure uncertain, so that formatting could change or hide its meaning. */
    public static boolean isObstacle(ReadProblem problem) {
        return OBSTACLES.contains(problem.kind());
    }

    /** Formats a resource that has no problem for which {@link #isObstacle} is true. */
    public static String format(Resource resource) {
        XmlFormatter formatter = new XmlFormatter(resource);
        SourceElement root =
                XmlReader.read(resource.file(), tag -> true).roots().get(0);
        String text = resource.file().text();
        if (!text.startsWith("<?xml")) {
            String encoding =
                    resource.file().charset().name().toLowerCase(Locale.ROOT).replaceFirst("(utf-16)..", "$1");
            formatter
                    .out
                    .append("<?xml version=\"1.0\" encoding=\"")
                    .append(encoding)
                    .append("\"?>");
        }
        formatter.asides(0, written(root).start(), 0);
        formatter.element(root, 0);
        if (XmlScanner.skipAsides(text, written(root).end()) == text.length()) {
            formatter.asides(written(root).end(), text.length(), 0);
        } else {
            formatter.out.append(text.substring(written(root).end()));
        }
        return formatter.out.toString();
    }

    private void element(SourceElement element, int depth) {
        ElementPosition.Written place = written(element);
        Field field = fields.get(place);
        startLine(depth).append('<').append(element.name());
        attributes(element, field);
        String content = file.text().substring(place.contentStart(), place.contentEnd());
        boolean holdsElements = element.children().stream().anyMatch(child -> !child.isStrayText())
                || (field != null
                        && field.shape() != ElementContentKind.SCALAR
                        && field.childMatching() != ChildMatching.NAMED_VALUE);
        if (content.isBlank()) {
            boolean endTag = field == null
                    ? !place.isSelfClosing()
                    : XmlExporter.keepsEndTag(field) || (field.needsEndTag() && !place.isSelfClosing());
            out.append(endTag ? "></" + element.name() + ">" : " />");
        } else if (holdsElements) {
            out.append('>');
            int from = place.contentStart();
            for (SourceElement child : element.children()) {
                asides(from, written(child).start(), depth + 1);
                element(child, depth + 1);
                from = written(child).end();
            }
            asides(from, place.contentEnd(), depth + 1);
            startLine(depth).append("</").append(element.name()).append('>');
        } else {
            boolean spaceCounts =
                    field == null || field.type() == ScalarType.STRING || field.type() == ScalarType.OPAQUE;
            out.append('>')
                    .append(spaceCounts ? content : content.strip())
                    .append("</")
                    .append(element.name())
                    .append('>');
        }
    }

    private void attributes(SourceElement element, @Nullable Field field) {
        List<String> order = field == null
                ? List.of()
                : field.children().stream().map(Field::tag).toList();
        element.attributes().stream()
                .sorted(Comparator.comparingInt(attribute -> order.indexOf(attribute.name())))
                .forEach(attribute -> out.append(' ')
                        .append(attribute.name())
                        .append("=\"")
                        .append(attribute.valueOrigin().text().replace("\"", "&quot;"))
                        .append('"'));
    }

    /** Copies the comments between two elements. One that follows something on its line stays on that line. */
    private void asides(int from, int to, int depth) {
        int previous = from;
        for (XmlScanner.Token aside : XmlScanner.tokens(file.text(), from, to).toList()) {
            boolean trailing = previous > 0 && file.lineAt(aside.start()) == file.lineAt(previous);
            (trailing ? out.append(' ') : startLine(depth)).append(file.text(), aside.start(), aside.end());
            previous = aside.end();
        }
    }

    private StringBuilder startLine(int depth) {
        return out.append(out.isEmpty() ? "" : lineEnd).append(XmlOutputElement.INDENT.repeat(depth));
    }

    private static ElementPosition.Written written(SourceElement element) {
        return (ElementPosition.Written) element.elementPosition();
    }
}
