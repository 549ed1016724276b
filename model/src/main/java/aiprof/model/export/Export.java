package aiprof.model.export;

import aiprof.model.field.Field;
import aiprof.model.field.Reading;
import aiprof.model.field.ScalarType;
import aiprof.model.field.Shape;
import aiprof.model.field.ValueText;
import aiprof.model.profile.Kind;
import aiprof.model.resource.Instance;
import aiprof.model.source.UsageException;
import aiprof.model.tree.Amount;
import aiprof.model.tree.Node;
import aiprof.model.value.Series;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Turns checked trees back into XML. For the kinds with a fixed layout it is OniSplit's export, byte for byte. An animation or
 * a particle keeps only what aiprof models, so it can be read again but must not be given to the game.
 */
public final class Export {
    public static final String BYTE_ORDER_MARK = "\uFEFF";

    private Export() {}

    /** Exports a whole file, without a byte-order mark. Missing fields are omitted. */
    public static String document(List<Instance> instances) {
        List<Markup> content = instances.stream().map(Export::of).toList();
        boolean objects =
                instances.stream().allMatch(instance -> instance.kind().isObject());
        return Markup.of("Oni", objects ? List.of(Markup.of("Objects", content)) : content)
                .asDocument();
    }

    /** Whether all of a kind is modelled, so that its export can be compiled. */
    public static boolean isWhole(Kind kind) {
        return kind != Kind.TRAM && kind != Kind.PAR3;
    }

    /** Throws if an instance has a rejected value, which an export would silently lose. */
    public static void requireKnown(List<Instance> instances) {
        Optional<Node> rejected = instances.stream()
                .flatMap(instance -> instance.node().walk())
                .filter(node -> node.field().shape() == Shape.SCALAR && node.isPresent() && node.value() == null)
                .findFirst();
        Set<String> ids =
                instances.stream().map(instance -> "#" + instance.id()).collect(Collectors.toSet());
        for (Instance instance : instances) {
            if (instance.node()
                    .walk()
                    .anyMatch(node -> node.field().type() == ScalarType.LINK
                            && node.text().startsWith("#")
                            && !ids.contains(node.text()))) {
                throw new UsageException(instance.node().resource()
                        + " has parts that aiprof cannot export. Export it with OniSplit -extract:xml.");
            }
        }
        if (rejected.isPresent()) {
            throw new UsageException(
                    rejected.get().origin() + ": " + rejected.get().field().tag()
                            + " has a value that cannot be read. Run aiprof validate, and mend it first.");
        }
    }

    public static Markup of(Instance instance) {
        Markup element = of(instance.node());
        return switch (instance.kind()) {
            case TRAM -> element;
            case PAR3 ->
                element.with(
                        "Name",
                        instance.node().resource().substring(Kind.PAR3.prefix().length()));
            default ->
                instance.id().isEmpty() && instance.kind().isObject()
                        ? element
                        : element.with(
                                instance.kind().isObject() ? "Id" : "id",
                                instance.id().isEmpty() ? "0" : instance.id());
        };
    }

    public static Markup of(Node node) {
        Field field = node.field();
        if (field.shape() == Shape.SCALAR) {
            return scalar(field.tag(), node);
        }
        if (field.shape() == Shape.SERIES) {
            return Markup.of(field.tag(), node.value() instanceof float[] numbers ? rows(field, numbers) : List.of());
        }
        return switch (field.reading()) {
            case ATTRIBUTES -> withAttributes(node);
            case NAMED_VALUE ->
                scalar(field.tag(), node.child("Value"))
                        .with("Name", node.child("Name").text());
            default ->
                Markup.of(
                        field.tag(),
                        node.children().stream()
                                .filter(Export::isWritten)
                                .map(Export::of)
                                .toList());
        };
    }

    /** Whether an empty value of the field is written {@code <X></X>}, as in the fixed kinds, instead of {@code <X />}. */
    public static boolean keepsEndTag(Field field) {
        Field parent = field.parent();
        Field group = parent != null && parent.shape() == Shape.LIST ? parent.parent() : parent;
        return field.shape() == Shape.SCALAR
                && field.type() != ScalarType.AMOUNT
                && group != null
                && group.reading() == Reading.BY_POSITION
                && group.bytes() > 0;
    }

    private static boolean isWritten(Node node) {
        boolean unmodelledSection = node.field().type() == ScalarType.OPAQUE
                && node.field().isOptional()
                && node.text().isEmpty()
                && !node.field().tag().equals("Import");
        return node.isPresent() && !unmodelledSection;
    }

    private static Markup scalar(String tag, Node node) {
        if (node.value() instanceof Amount.Random random) {
            return Markup.of(
                    tag,
                    List.of(Markup.text("Random", null)
                            .with("Min", ValueText.of(random.min()))
                            .with("Max", ValueText.of(random.max()))));
        }
        if (node.value() instanceof Amount.BellCurve bell) {
            return Markup.of(
                    tag,
                    List.of(Markup.text("BellCurve", null)
                            .with("Mean", ValueText.of(bell.mean()))
                            .with("StdDev", ValueText.of(bell.deviation()))));
        }
        Field field = node.field();
        if (!node.text().isEmpty() || keepsEndTag(field)) {
            return Markup.text(tag, node.text());
        }
        return Markup.text(
                tag, field.type() == ScalarType.FLAGS && field.vocabulary().named("None") == null ? "0" : null);
    }

    private static Markup withAttributes(Node node) {
        Markup element = Markup.text(node.field().tag(), null);
        for (Node attribute : node.children()) {
            element = attribute.isPresent() ? element.with(attribute.field().tag(), attribute.text()) : element;
        }
        return element;
    }

    private static List<Markup> rows(Field series, float[] numbers) {
        Field item = series.children().get(0);
        int width = Series.width(series);
        List<Markup> rows = new ArrayList<>();
        for (int start = 0; start < numbers.length; start += width) {
            float[] row = Arrays.copyOfRange(numbers, start, start + width);
            rows.add(
                    switch (item.shape()) {
                        case GROUP ->
                            Markup.of(
                                    item.tag(),
                                    IntStream.range(0, width)
                                            .mapToObj(i -> Markup.text(
                                                    item.children().get(i).tag(), ValueText.of(row[i])))
                                            .toList());
                        case LIST ->
                            Markup.of(
                                    item.tag(),
                                    List.of(Markup.text(item.children().get(0).tag(), ValueText.of(row) + " 0 0 0")));
                        default -> Markup.text(item.tag(), ValueText.of(row));
                    });
        }
        return rows;
    }
}
