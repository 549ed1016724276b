package aiprof.model.format.xml;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.ElementContentKind;
import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.NumberRowsValue;
import aiprof.model.field.ParticleNumber;
import aiprof.model.field.ScalarType;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.source.NumberText;
import aiprof.model.source.UsageException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Turns checked trees back into OniSplit's export, byte for byte. Only an animation loses something, its rotation keys,
 * so it can be read again but must not be given to the game.
 */
public final class XmlExporter {
    public static final String BYTE_ORDER_MARK = "\uFEFF";

    private XmlExporter() {}

    /** Exports a whole file, without a byte-order mark. Missing fields are omitted. */
    public static String document(List<ResourceInstance> instances) {
        List<XmlOutputElement> content = instances.stream().map(XmlExporter::of).toList();
        boolean objects =
                instances.stream().allMatch(instance -> instance.kind().isObject());
        return XmlOutputElement.of("Oni", objects ? List.of(XmlOutputElement.of("Objects", content)) : content)
                .asDocument();
    }

    /** Whether an export of these instances would hold all that their file does. */
    public static boolean canExport(List<ResourceInstance> instances) {
        return instances.stream().allMatch(instance -> instance.kind().isWhole())
                && obstacle(instances).isEmpty();
    }

    /** Throws if an instance has a rejected value, which an export would silently lose. */
    public static void requireKnown(List<ResourceInstance> instances) {
        obstacle(instances).ifPresent(reason -> {
            throw new UsageException(reason);
        });
    }

    private static Optional<String> obstacle(List<ResourceInstance> instances) {

        Optional<FieldNode> rejected = instances.stream()
                .flatMap(instance -> instance.node().walk())
                .filter(node ->
                        node.field().shape() == ElementContentKind.SCALAR && node.isPresent() && node.value() == null)
                .findFirst();
        Set<String> ids =
                instances.stream().map(instance -> "#" + instance.id()).collect(Collectors.toSet());
        for (ResourceInstance instance : instances) {
            if (instance.node()
                    .walk()
                    .anyMatch(node -> node.field().type() == ScalarType.LINK
                            && node.text().startsWith("#")
                            && !ids.contains(node.text()))) {
                return Optional.of(instance.node().resource()
                        + " has parts that aiprof cannot export. Export it with OniSplit -extract:xml.");
            }
        }
        if (rejected.isPresent()) {
            return Optional.of(
                    rejected.get().sourceRange() + ": " + rejected.get().field().tag()
                            + " has a value that cannot be read. Run aiprof validate, and mend it first.");
        }
        return Optional.empty();
    }

    public static XmlOutputElement of(ResourceInstance instance) {
        XmlOutputElement element = of(instance.node());
        return switch (instance.kind()) {
            case TRAM -> element;
            case PAR3 ->
                element.with(
                        "Name",
                        instance.node()
                                .resource()
                                .substring(ProfileKind.PAR3.prefix().length()));
            default ->
                instance.id().isEmpty() && instance.kind().isObject()
                        ? element
                        : element.with(
                                instance.kind().isObject() ? "Id" : "id",
                                instance.id().isEmpty() ? "0" : instance.id());
        };
    }

    public static XmlOutputElement of(FieldNode node) {
        Field field = node.field();
        if (field.shape() == ElementContentKind.SCALAR) {
            return scalar(field.tag(), node);
        }
        if (field.shape() == ElementContentKind.SERIES) {
            return XmlOutputElement.of(
                    field.tag(), node.value() instanceof float[] numbers ? rows(field, numbers) : List.of());
        }
        return switch (field.childMatching()) {
            case ATTRIBUTES -> withAttributes(node);
            case NAMED_VALUE ->
                scalar(field.tag(), node.child("Value"))
                        .with("Name", node.child("Name").text());
            default ->
                new XmlOutputElement(
                        field.tag(),
                        Map.of(),
                        field.needsEndTag() ? "" : null,
                        node.children().stream()
                                .filter(FieldNode::isPresent)
                                .map(XmlExporter::of)
                                .toList());
        };
    }

    /** Whether an empty value of the field is written {@code <X></X>}, as in the fixed kinds, instead of {@code <X />}. */
    public static boolean keepsEndTag(Field field) {
        Field parent = field.parent();
        Field group = parent != null && parent.shape() == ElementContentKind.LIST ? parent.parent() : parent;
        return field.shape() == ElementContentKind.SCALAR
                && !field.type().isAmount()
                && group != null
                && group.childMatching() == ChildMatching.BY_POSITION
                && group.bytes() > 0;
    }

    private static XmlOutputElement scalar(String tag, FieldNode node) {
        if (node.value() instanceof ParticleNumber.Random random) {
            return random(tag, true, NumberText.exact(random.min()), NumberText.exact(random.max()));
        }
        if (node.value() instanceof ParticleNumber.BellCurve bell) {
            return random(tag, false, NumberText.exact(bell.mean()), NumberText.exact(bell.deviation()));
        }
        if (node.value() instanceof ParticleNumber.RandomColor color) {
            return random(
                    tag,
                    color.uniform(),
                    color.first().toString(),
                    color.second().toString());
        }
        Field field = node.field();
        if (!node.text().isEmpty() || keepsEndTag(field)) {
            return XmlOutputElement.text(tag, node.text());
        }
        return XmlOutputElement.text(
                tag, field.type() == ScalarType.FLAGS && field.vocabulary().named("None") == null ? "0" : null);
    }

    private static XmlOutputElement random(String tag, boolean uniform, String first, String second) {
        return XmlOutputElement.of(
                tag,
                List.of(XmlOutputElement.text(uniform ? "Random" : "BellCurve", null)
                        .with(uniform ? "Min" : "Mean", first)
                        .with(uniform ? "Max" : "StdDev", second)));
    }

    private static XmlOutputElement withAttributes(FieldNode node) {
        XmlOutputElement element = XmlOutputElement.text(node.field().tag(), null);
        for (FieldNode attribute : node.children()) {
            element = attribute.isPresent() ? element.with(attribute.field().tag(), attribute.text()) : element;
        }
        return element;
    }

    private static List<XmlOutputElement> rows(Field series, float[] numbers) {
        Field item = series.children().get(0);
        int width = NumberRowsValue.width(series);
        List<XmlOutputElement> rows = new ArrayList<>();
        for (int start = 0; start < numbers.length; start += width) {
            float[] row = Arrays.copyOfRange(numbers, start, start + width);
            rows.add(
                    switch (item.shape()) {
                        case GROUP ->
                            XmlOutputElement.of(
                                    item.tag(),
                                    IntStream.range(0, width)
                                            .mapToObj(i -> XmlOutputElement.text(
                                                    item.children().get(i).tag(), NumberText.exact(row[i])))
                                            .toList());
                        case LIST ->
                            XmlOutputElement.of(
                                    item.tag(),
                                    List.of(XmlOutputElement.text(
                                            item.children().get(0).tag(), NumberText.exact(row) + " 0 0 0")));
                        default -> XmlOutputElement.text(item.tag(), NumberText.exact(row));
                    });
        }
        return rows;
    }
}
