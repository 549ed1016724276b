package aiprof.model.format.shape;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.ContentShape;
import aiprof.model.field.ElementPosition;
import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.SourceElement;
import aiprof.model.format.scalar.LenientScalarParser;
import aiprof.model.format.scalar.ScalarParseResult;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.Fix;
import aiprof.model.source.NumberText;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceRange;
import aiprof.model.source.SpellingSuggester;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Checks the elements of one of aiprof's own formats. They are read by name, in any order, and absent ones have defaults. */
final class AiprofFormatShapeCheck {
    private static final int MOST_LISTED = 30;

    private final ShapeProblems shapeProblems;

    AiprofFormatShapeCheck(ShapeProblems shapeProblems) {
        this.shapeProblems = shapeProblems;
    }

    FieldNode root(SourceElement element, Field table) {
        if (!element.name().equals(table.tag())) {
            reportMisspelt(element, table.tag());
        }
        return node(element, table);
    }

    private FieldNode node(SourceElement element, Field field) {
        int mark = shapeProblems.mark();
        FieldNode node;
        if (field.childMatching() == ChildMatching.ATTRIBUTES) {
            node = attributes(element, field);
        } else {
            element.attributes().stream()
                    .filter(AiprofFormatShapeCheck::isContent)
                    .forEach(attribute -> reportStray(attribute, element, field));
            node = switch (field.shape()) {
                case SCALAR -> scalar(element, field);
                case GROUP -> group(element, field);
                case LIST, SERIES -> list(element, field);
            };
        }
        return shapeProblems.claim(mark, node);
    }

    private FieldNode scalar(SourceElement element, Field field) {
        if (rejectsChildren(element, "a value")) {
            return FieldNode.leaf(field, element.elementPosition(), null);
        }
        return FieldNode.leaf(
                field,
                element.elementPosition(),
                value(
                        field,
                        element.text(),
                        element.elementPosition().value(),
                        text -> ElementFixes.setText(element, text)));
    }

    private FieldNode group(SourceElement element, Field field) {
        Map<Field, FieldNode> found = new HashMap<>();
        for (SourceElement child : childrenOf(element)) {
            fieldOf(child, field).ifPresent(own -> {
                if (found.containsKey(own)) {
                    shapeProblems.add(ReadProblem.of(
                                    ReadProblemKind.UNEXPECTED_ELEMENT,
                                    child.elementPosition().tag(),
                                    "<" + own.tag() + "> is given twice.",
                                    "Keep one of them.")
                            .alsoAt(found.get(own).elementPosition().tag(), "first given here"));
                } else {
                    found.put(own, node(child, own));
                }
            });
        }
        // A field written as an attribute is already reported, so do not also report it as missing.
        field.children().stream()
                .filter(own -> own.shape() == ContentShape.SCALAR && element.attribute(own.tag()) != null)
                .forEach(own -> found.putIfAbsent(own, FieldNode.missing(own, element.elementPosition())));
        return completed(element, field, found);
    }

    private FieldNode list(SourceElement element, Field field) {
        List<FieldNode> items = new ArrayList<>();
        for (SourceElement child : childrenOf(element)) {
            if (items.size() == field.capacity()) {
                shapeProblems.add(
                        ReadProblemKind.ITEM_COUNT,
                        child.elementPosition().tag(),
                        "<" + field.tag() + "> holds at most " + EnglishWords.count(field.capacity(), "item")
                                + ", and this is the first beyond that.",
                        "Delete some.");
                break;
            }
            fieldOf(child, field).ifPresent(own -> items.add(node(child, own)));
        }
        return FieldNode.branch(field, element.elementPosition(), items);
    }

    private FieldNode attributes(SourceElement element, Field field) {
        if (!rejectsChildren(element, "attributes") && !element.text().isEmpty()) {
            reportText(element.text(), element.elementPosition().value());
        }
        Map<Field, FieldNode> found = new HashMap<>();
        for (SourceElement.Attribute attribute : element.attributes()) {
            if (isContent(attribute)) {
                fieldOf(attribute, element, field)
                        .ifPresent(own -> found.putIfAbsent(own, attribute(element, attribute, own)));
            }
        }
        return completed(element, field, found);
    }

    private FieldNode completed(SourceElement element, Field field, Map<Field, FieldNode> found) {
        List<Field> lacked = field.children().stream()
                .filter(own -> !own.isOptional() && !found.containsKey(own))
                .toList();
        if (!lacked.isEmpty()) {
            shapeProblems.add(
                    ReadProblemKind.MISSING_FIELDS,
                    element.elementPosition().tag(),
                    "This <" + field.tag() + "> has no "
                            + EnglishWords.list(lacked.stream().map(Field::tag).toList(), "or") + ".",
                    "Add " + lacked.stream().map(AiprofFormatShapeCheck::blank).collect(Collectors.joining(" ")) + ".");
        }
        return FieldNode.branch(
                field,
                element.elementPosition(),
                field.children().stream()
                        .map(own -> found.containsKey(own) ? found.get(own) : absent(own, element.elementPosition()))
                        .toList());
    }

    private static String blank(Field field) {
        String value = field.least() == field.most() ? NumberText.exact(field.least()) : "...";
        return field.isAttribute()
                ? field.tag() + "=\"" + value + "\""
                : "<" + field.tag() + ">" + value + "</" + field.tag() + ">";
    }

    private FieldNode attribute(SourceElement owner, SourceElement.Attribute attribute, Field field) {
        int mark = shapeProblems.mark();
        Object value = value(
                field,
                attribute.value(),
                attribute.valueOrigin(),
                text -> ElementFixes.setValue(owner, attribute, text));
        return shapeProblems.claim(mark, FieldNode.leaf(field, ScalarCheck.placeOf(owner, attribute), value));
    }

    private @Nullable Object value(
            Field field, String text, SourceRange sourceRange, Function<String, @Nullable Fix> rewrite) {
        ScalarParseResult scalarParseResult = LenientScalarParser.parse(field, text);
        ScalarParseResult.Fault fault = scalarParseResult.fault();
        if (fault != null) {
            String replacement = fault.replacement();
            shapeProblems.add(ReadProblem.of(
                            fault.kind(),
                            sourceRange,
                            AiprofFormatReader.withoutOniSplit(fault.message()),
                            fault.help())
                    .with(replacement == null ? null : rewrite.apply(replacement)));
        }
        return scalarParseResult.value();
    }

    private static FieldNode absent(Field field, ElementPosition around) {
        if (field.shape() == ContentShape.GROUP) {
            return FieldNode.defaultedGroup(
                    field,
                    around,
                    field.children().stream()
                            .map(child -> absent(child, around))
                            .toList());
        }
        return field.byDefault().isEmpty()
                ? FieldNode.missing(field, around)
                : FieldNode.defaulted(
                        field,
                        around,
                        LenientScalarParser.parse(field, field.byDefault()).value());
    }

    private Optional<Field> fieldOf(SourceElement child, Field parent) {
        Optional<Field> home = homeOf(child, parent);
        if (home.isPresent()) {
            shapeProblems.add(
                    ReadProblemKind.UNEXPECTED_ELEMENT,
                    child.elementPosition().tag(),
                    "<" + child.name() + "> cannot stand directly in <" + parent.tag() + ">.",
                    "Move it inside <" + home.get().tag() + ">.");
            return Optional.empty();
        }
        Optional<Field> meant = meant(child.name(), parent);
        if (meant.isEmpty()) {
            shapeProblems.add(
                    ReadProblemKind.UNEXPECTED_ELEMENT,
                    child.elementPosition().tag(),
                    "<" + parent.tag() + "> has no element called <" + child.name() + ">.",
                    choices(parent));
        } else if (!meant.get().tag().equals(child.name())) {
            reportMisspelt(child, meant.get().tag());
        }
        return meant;
    }

    private Optional<Field> fieldOf(SourceElement.Attribute attribute, SourceElement owner, Field parent) {
        Optional<Field> meant = meant(attribute.name(), parent)
                .filter(own -> own.tag().equals(attribute.name()) || owner.attribute(own.tag()) == null);
        String message = "<" + parent.tag() + "> has no attribute called " + EnglishWords.quote(attribute.name()) + ".";
        if (meant.isEmpty()) {
            shapeProblems.add(ReadProblemKind.UNEXPECTED_ELEMENT, attribute.nameOrigin(), message, choices(parent));
        } else if (!meant.get().tag().equals(attribute.name())) {
            String tag = meant.get().tag();
            shapeProblems.add(
                    ReadProblem.of(ReadProblemKind.MISSPELT_TAG, attribute.nameOrigin(), message, "Write " + tag + ".")
                            .with(ElementFixes.setName(owner, attribute, tag)));
        }
        return meant;
    }

    /**
     * The only other group or list that accepts a misplaced element. One with a same-named child is a misspelt list.
     */
    private static Optional<Field> homeOf(SourceElement child, Field parent) {
        if (parent.child(child.name()) != null
                || child.children().stream().anyMatch(inner -> inner.name().equals(child.name()))) {
            return Optional.empty();
        }
        Field root = parent;
        for (Field above = parent.parent(); above != null; above = above.parent()) {
            root = above;
        }
        List<Field> homes = root.walk()
                .filter(field -> field.childMatching() != ChildMatching.ATTRIBUTES && field.child(child.name()) != null)
                .toList();
        return homes.size() == 1 ? Optional.of(homes.get(0)) : Optional.empty();
    }

    private static Optional<Field> meant(String name, Field parent) {
        List<String> nearest = SpellingSuggester.allNearest(name, tags(parent));
        return nearest.size() == 1 ? Optional.ofNullable(parent.child(nearest.get(0))) : Optional.empty();
    }

    private static List<String> tags(Field parent) {
        return parent.children().stream().map(Field::tag).toList();
    }

    private static String choices(Field parent) {
        return "It takes " + EnglishWords.shortList(tags(parent), "and", MOST_LISTED) + ".";
    }

    private List<SourceElement> childrenOf(SourceElement element) {
        if (!element.text().isEmpty()) {
            reportText(element.text(), element.elementPosition().value());
        }
        element.children().stream()
                .filter(SourceElement::isStrayText)
                .forEach(stray ->
                        reportText(stray.text(), stray.elementPosition().tag()));
        return element.children().stream().filter(child -> !child.isStrayText()).toList();
    }

    private boolean rejectsChildren(SourceElement element, String takes) {
        if (!element.children().isEmpty()) {
            shapeProblems.add(
                    ReadProblemKind.UNEXPECTED_ELEMENT,
                    element.elementPosition().tag(),
                    "<" + element.name() + "> holds other elements, but takes only " + takes + ".",
                    "Close it before them.");
        }
        return !element.children().isEmpty();
    }

    /** Namespace and schema attributes for editors are not content. */
    private static boolean isContent(SourceElement.Attribute attribute) {
        return !attribute.name().contains(":") && !attribute.name().equals("xmlns");
    }

    private void reportMisspelt(SourceElement element, String tag) {
        shapeProblems.add(ReadProblem.of(
                        ReadProblemKind.MISSPELT_TAG,
                        element.elementPosition().tag(),
                        "There is no element called <" + element.name() + ">.",
                        "Write <" + tag + ">.")
                .with(ElementFixes.rename(element, tag)));
    }

    private void reportStray(SourceElement.Attribute attribute, SourceElement owner, Field field) {
        String tag = attribute.name();
        shapeProblems.add(
                ReadProblemKind.UNEXPECTED_ELEMENT,
                attribute.nameOrigin(),
                "<" + owner.name() + "> takes no attributes.",
                field.child(tag) == null
                        ? "Write its content between its tags."
                        : "Write <" + tag + ">" + attribute.value() + "</" + tag + "> inside it.");
    }

    private void reportText(String text, SourceRange sourceRange) {
        shapeProblems.add(
                ReadProblemKind.UNEXPECTED_ELEMENT,
                sourceRange,
                "The text " + EnglishWords.quote(text.strip()) + " stands where no text can.",
                "Delete it, or make it a comment: <!-- like this -->.");
    }
}
