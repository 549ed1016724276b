package aiprof.model.index;

import aiprof.model.export.Export;
import aiprof.model.export.Markup;
import aiprof.model.field.Field;
import aiprof.model.field.ScalarType;
import aiprof.model.field.Shape;
import aiprof.model.profile.Kind;
import aiprof.model.resource.Instance;
import aiprof.model.scalar.Scalars;
import aiprof.model.source.Origin;
import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;
import aiprof.model.source.SourceFile;
import aiprof.model.tree.Element;
import aiprof.model.tree.Node;
import aiprof.model.tree.Place;
import aiprof.model.xml.XmlDocument;
import aiprof.model.xml.XmlReader;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** A resource's XML inside an index: indented by tabs, and with each of an animation's series on one line. */
final class StoredXml {
    private static final Pattern INDENTATION = Pattern.compile("(?m)^((?:" + Markup.INDENT + ")*+)(?=<)");
    private static final Pattern FIRST_TAB = Pattern.compile("(?m)^\t");
    private static final Field NUMBER = Field.scalar("Number", ScalarType.FLOAT).build();

    private StoredXml() {}

    static String write(List<Instance> instances) {
        List<Markup> content = instances.stream().map(StoredXml::compact).toList();
        boolean objects =
                instances.stream().allMatch(instance -> instance.kind().isObject());
        StringBuilder lines = new StringBuilder();
        for (Markup element : objects ? List.of(Markup.of("Objects", content)) : content) {
            String tabbed = INDENTATION
                    .matcher(element.indented(0))
                    .replaceAll(spaces -> "\t".repeat(spaces.group().length() / Markup.INDENT.length()));
            tabbed.lines().forEach(line -> lines.append('\t').append(line).append('\n'));
        }
        return lines.toString();
    }

    /** The elements have no line numbers, like those of the binary file that they represent. */
    static XmlDocument read(String path, String lines) {
        SourceFile file = SourceFile.withoutText(path);
        if (lines.isEmpty()) {
            return new XmlDocument(file, List.of(), List.of(), false);
        }
        XmlDocument parsed = XmlReader.read(
                SourceFile.ofText(path, "<Oni>" + FIRST_TAB.matcher(lines).replaceAll("") + "</Oni>"), tag -> true);
        Place place = new Place.Derived(Origin.startOf(file));
        if (!parsed.problems().isEmpty()) {
            return new XmlDocument(
                    file,
                    List.of(),
                    List.of(Problem.of(
                            ProblemKind.UNREADABLE_FILE,
                            place.tag(),
                            "This part of the index is damaged.",
                            "Make it again with 'aiprof index'.")),
                    false);
        }
        return new XmlDocument(file, List.of(placed(parsed.roots().get(0), "", place)), List.of(), false);
    }

    private static Markup compact(Instance instance) {
        if (instance.kind() != Kind.TRAM) {
            return Export.of(instance);
        }
        return Markup.of(
                instance.node().field().tag(),
                instance.node().children().stream()
                        .filter(Node::isPresent)
                        .map(node -> node.field().shape() == Shape.SERIES
                                ? Markup.text(node.field().tag(), node.text())
                                : Export.of(node))
                        .toList());
    }

    private static Element placed(Element element, String parent, Place place) {
        Field field = parent.equals("Animation") ? Kind.TRAM.table().child(element.name()) : null;
        if (field != null && field.shape() == Shape.SERIES) {
            return expanded(Export.of(Node.leaf(field, place, numbers(element.text()))), place);
        }
        return new Element(
                element.name(),
                element.attributes().stream()
                        .map(attribute ->
                                new Element.Attribute(attribute.name(), attribute.value(), place.tag(), place.tag()))
                        .toList(),
                element.text(),
                element.children().stream()
                        .map(child -> placed(child, element.name(), place))
                        .toList(),
                place);
    }

    private static Element expanded(Markup rows, Place place) {
        return new Element(
                rows.name(),
                List.of(),
                Objects.requireNonNullElse(rows.text(), ""),
                rows.children().stream().map(row -> expanded(row, place)).toList(),
                place);
    }

    private static float[] numbers(String text) {
        String[] words = text.isEmpty() ? new String[0] : text.split(" ", -1);
        float[] numbers = new float[words.length];
        for (int i = 0; i < words.length; i++) {
            numbers[i] = Scalars.parse(NUMBER, words[i]).value() instanceof Float number ? number : Float.NaN;
        }
        return numbers;
    }
}
