package aiprof.model.shape;

import aiprof.model.field.Field;
import aiprof.model.field.Reading;
import aiprof.model.field.Shape;
import aiprof.model.field.ValueText;
import aiprof.model.scalar.OwnScalars;
import aiprof.model.scalar.Parsed;
import aiprof.model.source.Fix;
import aiprof.model.source.Origin;
import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;
import aiprof.model.source.Spelling;
import aiprof.model.source.Words;
import aiprof.model.tree.Element;
import aiprof.model.tree.Node;
import aiprof.model.tree.Place;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Checks the elements of one of aiprof's own formats. They are read by name, in any order, and absent ones have defaults. */
final class OwnShapeCheck {
    private static final int MOST_LISTED = 30;

    private final Complaints complaints;

    OwnShapeCheck(Complaints complaints) {
        this.complaints = complaints;
    }

    Node root(Element element, Field table) {
        if (!element.name().equals(table.tag())) {
            reportMisspelt(element, table.tag());
        }
        return node(element, table);
    }

    private Node node(Element element, Field field) {
        int mark = complaints.mark();
        Node node;
        if (field.reading() == Reading.ATTRIBUTES) {
            node = attributes(element, field);
        } else {
            element.attributes().stream()
                    .filter(OwnShapeCheck::isContent)
                    .forEach(attribute -> reportStray(attribute, element, field));
            node = switch (field.shape()) {
                case SCALAR -> scalar(element, field);
                case GROUP -> group(element, field);
                case LIST, SERIES -> list(element, field);
            };
        }
        return complaints.claim(mark, node);
    }

    private Node scalar(Element element, Field field) {
        if (rejectsChildren(element, "a value")) {
            return Node.leaf(field, element.place(), null);
        }
        return Node.leaf(
                field,
                element.place(),
                value(field, element.text(), element.place().value(), text -> Edits.setText(element, text)));
    }

    private Node group(Element element, Field field) {
        Map<Field, Node> found = new HashMap<>();
        for (Element child : childrenOf(element)) {
            fieldOf(child, field).ifPresent(own -> {
                if (found.containsKey(own)) {
                    complaints.add(Problem.of(
                                    ProblemKind.UNEXPECTED_ELEMENT,
                                    child.place().tag(),
                                    "<" + own.tag() + "> is given twice.",
                                    "Keep one of them.")
                            .alsoAt(found.get(own).place().tag(), "first given here"));
                } else {
                    found.put(own, node(child, own));
                }
            });
        }
        // A field written as an attribute is already reported, so do not also report it as missing.
        field.children().stream()
                .filter(own -> own.shape() == Shape.SCALAR && element.attribute(own.tag()) != null)
                .forEach(own -> found.putIfAbsent(own, Node.missing(own, element.place())));
        return completed(element, field, found);
    }

    private Node list(Element element, Field field) {
        List<Node> items = new ArrayList<>();
        for (Element child : childrenOf(element)) {
            if (items.size() == field.capacity()) {
                complaints.add(
                        ProblemKind.ITEM_COUNT,
                        child.place().tag(),
                        "<" + field.tag() + "> holds at most " + Words.count(field.capacity(), "item")
                                + ", and this is the first beyond that.",
                        "Delete some.");
                break;
            }
            fieldOf(child, field).ifPresent(own -> items.add(node(child, own)));
        }
        return Node.branch(field, element.place(), items);
    }

    private Node attributes(Element element, Field field) {
        if (!rejectsChildren(element, "attributes") && !element.text().isEmpty()) {
            reportText(element.text(), element.place().value());
        }
        Map<Field, Node> found = new HashMap<>();
        for (Element.Attribute attribute : element.attributes()) {
            if (isContent(attribute)) {
                fieldOf(attribute, element, field)
                        .ifPresent(own -> found.putIfAbsent(own, attribute(element, attribute, own)));
            }
        }
        return completed(element, field, found);
    }

    private Node completed(Element element, Field field, Map<Field, Node> found) {
        List<Field> lacked = field.children().stream()
                .filter(own -> !own.isOptional() && !found.containsKey(own))
                .toList();
        if (!lacked.isEmpty()) {
            complaints.add(
                    ProblemKind.MISSING_FIELDS,
                    element.place().tag(),
                    "This <" + field.tag() + "> has no "
                            + Words.list(lacked.stream().map(Field::tag).toList(), "or") + ".",
                    "Add " + lacked.stream().map(OwnShapeCheck::blank).collect(Collectors.joining(" ")) + ".");
        }
        return Node.branch(
                field,
                element.place(),
                field.children().stream()
                        .map(own -> found.containsKey(own) ? found.get(own) : absent(own, element.place()))
                        .toList());
    }

    private static String blank(Field field) {
        String value = field.least() == field.most() ? ValueText.of((float) field.least()) : "...";
        return field.isAttribute()
                ? field.tag() + "=\"" + value + "\""
                : "<" + field.tag() + ">" + value + "</" + field.tag() + ">";
    }

    private Node attribute(Element owner, Element.Attribute attribute, Field field) {
        int mark = complaints.mark();
        Object value = value(
                field, attribute.value(), attribute.valueOrigin(), text -> Edits.setValue(owner, attribute, text));
        return complaints.claim(mark, Node.leaf(field, ScalarCheck.placeOf(owner, attribute), value));
    }

    private @Nullable Object value(Field field, String text, Origin origin, Function<String, @Nullable Fix> rewrite) {
        Parsed parsed = OwnScalars.parse(field, text);
        Parsed.Fault fault = parsed.fault();
        if (fault != null) {
            String replacement = fault.replacement();
            complaints.add(Problem.of(fault.kind(), origin, OwnFormats.withoutOniSplit(fault.message()), fault.help())
                    .with(replacement == null ? null : rewrite.apply(replacement)));
        }
        return parsed.value();
    }

    private static Node absent(Field field, Place around) {
        if (field.shape() == Shape.GROUP) {
            return Node.defaultedGroup(
                    field,
                    around,
                    field.children().stream()
                            .map(child -> absent(child, around))
                            .toList());
        }
        return field.byDefault().isEmpty()
                ? Node.missing(field, around)
                : Node.defaulted(
                        field,
                        around,
                        OwnScalars.parse(field, field.byDefault()).value());
    }

    private Optional<Field> fieldOf(Element child, Field parent) {
        Optional<Field> home = homeOf(child, parent);
        if (home.isPresent()) {
            complaints.add(
                    ProblemKind.UNEXPECTED_ELEMENT,
                    child.place().tag(),
                    "<" + child.name() + "> cannot stand directly in <" + parent.tag() + ">.",
                    "Move it inside <" + home.get().tag() + ">.");
            return Optional.empty();
        }
        Optional<Field> meant = meant(child.name(), parent);
        if (meant.isEmpty()) {
            complaints.add(
                    ProblemKind.UNEXPECTED_ELEMENT,
                    child.place().tag(),
                    "<" + parent.tag() + "> has no element called <" + child.name() + ">.",
                    choices(parent));
        } else if (!meant.get().tag().equals(child.name())) {
            reportMisspelt(child, meant.get().tag());
        }
        return meant;
    }

    private Optional<Field> fieldOf(Element.Attribute attribute, Element owner, Field parent) {
        Optional<Field> meant = meant(attribute.name(), parent)
                .filter(own -> own.tag().equals(attribute.name()) || owner.attribute(own.tag()) == null);
        String message = "<" + parent.tag() + "> has no attribute called " + Words.quote(attribute.name()) + ".";
        if (meant.isEmpty()) {
            complaints.add(ProblemKind.UNEXPECTED_ELEMENT, attribute.nameOrigin(), message, choices(parent));
        } else if (!meant.get().tag().equals(attribute.name())) {
            String tag = meant.get().tag();
            complaints.add(Problem.of(ProblemKind.MISSPELT_TAG, attribute.nameOrigin(), message, "Write " + tag + ".")
                    .with(Edits.setName(owner, attribute, tag)));
        }
        return meant;
    }

    /**
     * The only other group or list that accepts a misplaced element. One with a same-named child is a misspelt list.
     */
    private static Optional<Field> homeOf(Element child, Field parent) {
        if (parent.child(child.name()) != null
                || child.children().stream().anyMatch(inner -> inner.name().equals(child.name()))) {
            return Optional.empty();
        }
        Field root = parent;
        for (Field above = parent.parent(); above != null; above = above.parent()) {
            root = above;
        }
        List<Field> homes = root.walk()
                .filter(field -> field.reading() != Reading.ATTRIBUTES && field.child(child.name()) != null)
                .toList();
        return homes.size() == 1 ? Optional.of(homes.get(0)) : Optional.empty();
    }

    private static Optional<Field> meant(String name, Field parent) {
        List<String> nearest = Spelling.allNearest(name, tags(parent));
        return nearest.size() == 1 ? Optional.ofNullable(parent.child(nearest.get(0))) : Optional.empty();
    }

    private static List<String> tags(Field parent) {
        return parent.children().stream().map(Field::tag).toList();
    }

    private static String choices(Field parent) {
        return "It takes " + Words.shortList(tags(parent), "and", MOST_LISTED) + ".";
    }

    private List<Element> childrenOf(Element element) {
        if (!element.text().isEmpty()) {
            reportText(element.text(), element.place().value());
        }
        element.children().stream()
                .filter(Element::isStrayText)
                .forEach(stray -> reportText(stray.text(), stray.place().tag()));
        return element.children().stream().filter(child -> !child.isStrayText()).toList();
    }

    private boolean rejectsChildren(Element element, String takes) {
        if (!element.children().isEmpty()) {
            complaints.add(
                    ProblemKind.UNEXPECTED_ELEMENT,
                    element.place().tag(),
                    "<" + element.name() + "> holds other elements, but takes only " + takes + ".",
                    "Close it before them.");
        }
        return !element.children().isEmpty();
    }

    /** Namespace and schema attributes for editors are not content. */
    private static boolean isContent(Element.Attribute attribute) {
        return !attribute.name().contains(":") && !attribute.name().equals("xmlns");
    }

    private void reportMisspelt(Element element, String tag) {
        complaints.add(Problem.of(
                        ProblemKind.MISSPELT_TAG,
                        element.place().tag(),
                        "There is no element called <" + element.name() + ">.",
                        "Write <" + tag + ">.")
                .with(Edits.rename(element, tag)));
    }

    private void reportStray(Element.Attribute attribute, Element owner, Field field) {
        String tag = attribute.name();
        complaints.add(
                ProblemKind.UNEXPECTED_ELEMENT,
                attribute.nameOrigin(),
                "<" + owner.name() + "> takes no attributes.",
                field.child(tag) == null
                        ? "Write its content between its tags."
                        : "Write <" + tag + ">" + attribute.value() + "</" + tag + "> inside it.");
    }

    private void reportText(String text, Origin origin) {
        complaints.add(
                ProblemKind.UNEXPECTED_ELEMENT,
                origin,
                "The text " + Words.quote(text.strip()) + " stands where no text can.",
                "Delete it, or make it a comment: <!-- like this -->.");
    }
}
