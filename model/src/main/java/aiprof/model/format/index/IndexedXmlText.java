package aiprof.model.format.index;

import aiprof.model.field.ElementContentKind;
import aiprof.model.field.ElementPosition;
import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.ScalarType;
import aiprof.model.field.SourceElement;
import aiprof.model.format.scalar.ScalarParser;
import aiprof.model.format.xml.XmlDocument;
import aiprof.model.format.xml.XmlExporter;
import aiprof.model.format.xml.XmlOutputElement;
import aiprof.model.format.xml.XmlReader;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.profile.particle.ParticleClass;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** A resource's XML inside an index: indented by tabs, and with each of an animation's series on one line. */
final class IndexedXmlText {
    private static final Pattern INDENTATION = Pattern.compile("(?m)^((?:" + XmlOutputElement.INDENT + ")*+)(?=<)");
    private static final Pattern FIRST_TAB = Pattern.compile("(?m)^\t");
    private static final Field NUMBER = Field.scalar("Number", ScalarType.FLOAT).build();

    private IndexedXmlText() {}

    static String write(List<ResourceInstance> instances) {
        List<XmlOutputElement> content =
                instances.stream().map(IndexedXmlText::compact).toList();
        boolean objects =
                instances.stream().allMatch(instance -> instance.kind().isObject());
        StringBuilder lines = new StringBuilder();
        for (XmlOutputElement element : objects ? List.of(XmlOutputElement.of("Objects", content)) : content) {
            String tabbed = INDENTATION
                    .matcher(element.indented(0))
                    .replaceAll(spaces -> "\t".repeat(spaces.group().length() / XmlOutputElement.INDENT.length()));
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
        ElementPosition position = new ElementPosition.Derived(SourceRange.startOf(file));
        if (!parsed.problems().isEmpty()) {
            return new XmlDocument(
                    file,
                    List.of(),
                    List.of(ReadProblem.of(
                            ReadProblemKind.UNREADABLE_FILE,
                            position.tag(),
                            "This part of the index is damaged.",
                            "Make it again with 'aiprof index'.")),
                    false);
        }
        return new XmlDocument(file, List.of(placed(parsed.roots().get(0), "", position)), List.of(), false);
    }

    private static XmlOutputElement compact(ResourceInstance instance) {
        int disabledActions = instance.node().unexportedBits();
        if (disabledActions != 0) {
            return XmlExporter.of(instance).with(ParticleClass.DISABLED_ACTIONS, Integer.toString(disabledActions));
        }
        if (instance.kind() != ProfileKind.TRAM) {
            return XmlExporter.of(instance);
        }
        return XmlOutputElement.of(
                instance.node().field().tag(),
                instance.node().children().stream()
                        .filter(FieldNode::isPresent)
                        .map(node -> node.field().shape() == ElementContentKind.SERIES
                                ? XmlOutputElement.text(node.field().tag(), node.text())
                                : XmlExporter.of(node))
                        .toList());
    }

    private static SourceElement placed(SourceElement element, String parent, ElementPosition position) {
        Field field = parent.equals("Animation") ? ProfileKind.TRAM.table().child(element.name()) : null;
        if (field != null && field.shape() == ElementContentKind.SERIES) {
            return expanded(XmlExporter.of(FieldNode.leaf(field, position, numbers(element.text()))), position);
        }
        return new SourceElement(
                element.name(),
                element.attributes().stream()
                        .map(attribute -> new SourceElement.Attribute(
                                attribute.name(), attribute.value(), position.tag(), position.tag()))
                        .toList(),
                element.text(),
                element.children().stream()
                        .map(child -> placed(child, element.name(), position))
                        .toList(),
                position);
    }

    private static SourceElement expanded(XmlOutputElement rows, ElementPosition position) {
        return new SourceElement(
                rows.name(),
                List.of(),
                Objects.requireNonNullElse(rows.text(), ""),
                rows.children().stream().map(row -> expanded(row, position)).toList(),
                position);
    }

    private static float[] numbers(String text) {
        String[] words = text.isEmpty() ? new String[0] : text.split(" ", -1);
        float[] numbers = new float[words.length];
        for (int i = 0; i < words.length; i++) {
            numbers[i] = ScalarParser.parse(NUMBER, words[i]).value() instanceof Float number ? number : Float.NaN;
        }
        return numbers;
    }
}
