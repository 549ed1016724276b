package aiprof.model.format.shape;

import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.SourceElement;
import aiprof.model.profile.game.MoveType;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SpellingSuggester;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Checks an element whose fields are attributes. A melee move's {@code Type} decides which others it needs. */
final class AttributeCheck {
    private final ShapeCheck shape;
    private final ShapeProblemCollector problems;

    AttributeCheck(ShapeCheck shape, ShapeProblemCollector problems) {
        this.shape = shape;
        this.problems = problems;
    }

    FieldNode check(SourceElement element, Field field) {
        return field.isAiprofFormat() ? ownElement(element, field) : move(element, field);
    }

    /** Reports each attribute of an element that takes none. */
    void rejectAll(SourceElement element, Field field) {
        for (SourceElement.Attribute attribute : content(element)) {
            String tag = attribute.name();
            problems.add(
                    ReadProblemKind.UNEXPECTED_ELEMENT,
                    attribute.nameOrigin(),
                    "<" + element.name() + "> takes no attributes.",
                    field.child(tag) == null
                            ? "Write its content between its tags."
                            : "Write <" + tag + ">" + attribute.value() + "</" + tag + "> inside it.");
        }
    }

    private FieldNode ownElement(SourceElement element, Field field) {
        if (!shape.childrenOf(element).isEmpty()) {
            problems.add(
                    ReadProblemKind.UNEXPECTED_ELEMENT,
                    element.startTag(),
                    "<" + element.name() + "> holds other elements, but takes only attributes.",
                    "Close it before them.");
        }
        List<SourceElement.Attribute> unused = new ArrayList<>(content(element));
        List<FieldNode> values =
                field.children().stream().map(own -> read(element, own, unused)).toList();
        unused.forEach(attribute -> problems.add(
                ReadProblemKind.UNEXPECTED_ELEMENT,
                attribute.nameOrigin(),
                unknown(attribute, field),
                "It takes " + EnglishWords.list(names(field), "and") + "."));
        shape.reportLacking(element, "This <" + field.tag() + ">", lacked(values, own -> !own.isOptional()));
        return FieldNode.branch(field, element.elementPosition(), values);
    }

    private FieldNode move(SourceElement element, Field field) {
        List<SourceElement.Attribute> unused = new ArrayList<>(element.attributes());
        Field typeField = field.children().get(0);
        List<FieldNode> values = new ArrayList<>(List.of(read(element, typeField, unused)));
        MoveType type = values.get(0).value() instanceof Long code
                ? (MoveType) typeField.vocabulary().coded(code)
                : null;
        Predicate<Field> needed = own -> own.equals(typeField)
                || (type == null
                        ? element.attribute(own.tag()) != null
                        : type.parameters().contains(own.tag()));
        for (Field parameter : field.children().subList(1, field.children().size())) {
            values.add(
                    needed.test(parameter)
                            ? read(element, parameter, unused)
                            : FieldNode.missing(parameter, element.elementPosition()));
        }
        String subject = type == null ? "This " + field.tag() + " move" : field.tag() + " " + type.name();
        List<Field> lacked = lacked(values, needed);
        shape.reportLacking(element, subject, lacked);
        if (lacked.isEmpty() && type != null && !unused.isEmpty()) {
            reportIgnored(subject, type, unused);
        }
        return FieldNode.branch(field, element.elementPosition(), values);
    }

    private FieldNode read(SourceElement element, Field field, List<SourceElement.Attribute> unused) {
        SourceElement.Attribute exact = element.attribute(field.tag());
        SourceElement.Attribute attribute = exact != null ? exact : misspelt(element, field, unused);
        if (attribute == null) {
            return ShapeCheck.absent(field, element.elementPosition());
        }
        unused.removeIf(other -> other.name().equals(attribute.name()));
        return shape.scalars().attribute(element, attribute, field);
    }

    private SourceElement.@Nullable Attribute misspelt(
            SourceElement element, Field field, List<SourceElement.Attribute> unused) {
        Field owner = Objects.requireNonNull(field.parent());
        for (SourceElement.Attribute attribute : unused) {
            if (SpellingSuggester.allNearest(attribute.name(), names(owner)).equals(List.of(field.tag()))) {
                String message = field.isAiprofFormat()
                        ? unknown(attribute, owner)
                        : "OniSplit does not know the attribute " + EnglishWords.quote(attribute.name())
                                + ", and rejects the move for lack of " + field.tag() + ".";
                problems.add(ReadProblem.of(
                                field.isAiprofFormat() ? ReadProblemKind.MISSPELT_TAG : ReadProblemKind.MOVE_ATTRIBUTE,
                                attribute.nameOrigin(),
                                message,
                                "Write " + field.tag() + ".")
                        .with(ElementFixFactory.setName(element, attribute, field)));
                return attribute;
            }
        }
        return null;
    }

    private void reportIgnored(String subject, MoveType type, List<SourceElement.Attribute> unused) {
        List<String> names = unused.stream().map(SourceElement.Attribute::name).toList();
        String takes = type.parameters().isEmpty()
                ? "takes nothing but its Type"
                : "takes only " + EnglishWords.list(type.parameters(), "and");
        String them = names.size() == 1 ? "it" : "them";
        problems.add(
                ReadProblemKind.MOVE_ATTRIBUTE,
                unused.get(0).nameOrigin(),
                subject + " " + takes + ".",
                "OniSplit silently ignores " + EnglishWords.shortList(names, "and", 4) + ".",
                "Delete " + them + ", or use a Type that takes " + them + ".");
    }

    private static List<Field> lacked(List<FieldNode> values, Predicate<Field> needed) {
        return values.stream()
                .filter(value -> !value.isPresent())
                .map(FieldNode::field)
                .filter(needed)
                .toList();
    }

    /** Namespace and schema attributes for editors are not content. */
    private static List<SourceElement.Attribute> content(SourceElement element) {
        return element.attributes().stream()
                .filter(attribute ->
                        !attribute.name().contains(":") && !attribute.name().equals("xmlns"))
                .toList();
    }

    private static String unknown(SourceElement.Attribute attribute, Field owner) {
        return "<" + owner.tag() + "> has no attribute called " + EnglishWords.quote(attribute.name()) + ".";
    }

    private static List<String> names(Field owner) {
        return owner.children().stream().map(Field::tag).toList();
    }
}
