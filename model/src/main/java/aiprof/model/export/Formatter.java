package aiprof.model.export;

import aiprof.model.field.Field;
import aiprof.model.field.Reading;
import aiprof.model.field.ScalarType;
import aiprof.model.field.Shape;
import aiprof.model.resource.Resource;
import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;
import aiprof.model.source.SourceFile;
import aiprof.model.tree.Element;
import aiprof.model.tree.Node;
import aiprof.model.tree.Place;
import aiprof.model.xml.XmlReader;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Formats a file as OniSplit does, preserving comments, value text and line endings. */
public final class Formatter {
    private static final Set<ProblemKind> OBSTACLES = Set.of(
            ProblemKind.UNREADABLE_FILE,
            ProblemKind.WRONG_ENCODING,
            ProblemKind.MALFORMED_XML,
            ProblemKind.NOT_ONI_XML,
            ProblemKind.BAD_ENVELOPE,
            ProblemKind.MISSING_FIELDS,
            ProblemKind.UNEXPECTED_ELEMENT,
            ProblemKind.EMPTY_ELEMENT,
            ProblemKind.FIELD_ORDER);
    private static final Pattern ASIDE = Pattern.compile("<!--.*?-->|<\\?.*?\\?>|<!\\[CDATA\\[.*?]]>", Pattern.DOTALL);

    private final SourceFile file;
    private final String lineEnd;
    private final Map<Place, Field> fields = new HashMap<>();
    private final StringBuilder out = new StringBuilder();

    private Formatter(Resource resource) {
        file = resource.file();
        lineEnd = file.lineBreak();
        resource.instances()
                .forEach(instance -> instance.node()
                        .walk()
                        .filter(Node::isPresent)
                        .forEach(node -> fields.put(node.place(), node.field())));
    }

    /** Whether a problem makes the structure uncertain, so that formatting could change or hide its meaning. */
    public static boolean isObstacle(Problem problem) {
        return OBSTACLES.contains(problem.kind());
    }

    /** Formats a resource that has no problem for which {@link #isObstacle} is true. */
    public static String format(Resource resource) {
        Formatter formatter = new Formatter(resource);
        Element root = XmlReader.read(resource.file(), tag -> true).roots().get(0);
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
        String after = text.substring(written(root).end());
        if (ASIDE.matcher(after).replaceAll("").isBlank()) {
            formatter.asides(written(root).end(), text.length(), 0);
        } else {
            formatter.out.append(after);
        }
        return formatter.out.toString();
    }

    private void element(Element element, int depth) {
        Place.Written place = written(element);
        Field field = fields.get(place);
        startLine(depth).append('<').append(element.name());
        attributes(element, field);
        String content = file.text().substring(place.contentStart(), place.contentEnd());
        boolean holdsElements = !element.children().isEmpty()
                || (field != null && field.shape() != Shape.SCALAR && field.reading() != Reading.NAMED_VALUE);
        if (content.isBlank()) {
            out.append(field != null && Export.keepsEndTag(field) ? "></" + element.name() + ">" : " />");
        } else if (holdsElements) {
            out.append('>');
            int from = place.contentStart();
            for (Element child : element.children()) {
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

    private void attributes(Element element, @Nullable Field field) {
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
        Matcher aside = ASIDE.matcher(file.text()).region(from, to);
        for (int previous = from; aside.find(); previous = aside.end()) {
            boolean trailing = previous > 0 && file.lineAt(aside.start()) == file.lineAt(previous);
            (trailing ? out.append(' ') : startLine(depth)).append(aside.group());
        }
    }

    private StringBuilder startLine(int depth) {
        return out.append(out.isEmpty() ? "" : lineEnd).append(Markup.INDENT.repeat(depth));
    }

    private static Place.Written written(Element element) {
        return (Place.Written) element.place();
    }
}
