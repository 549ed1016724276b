package aiprof.model.shape;

import aiprof.model.field.Field;
import aiprof.model.field.ScalarType;
import aiprof.model.scalar.Parsed;
import aiprof.model.scalar.Scalars;
import aiprof.model.source.Fix;
import aiprof.model.source.Origin;
import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;
import aiprof.model.tree.Amount;
import aiprof.model.tree.Element;
import aiprof.model.tree.Node;
import aiprof.model.tree.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks elements and attributes that hold one value. */
final class ScalarCheck {
    private static final Field BOUND =
            Field.scalar("The number", ScalarType.FLOAT).build();

    private final Complaints complaints;

    ScalarCheck(Complaints complaints) {
        this.complaints = complaints;
    }

    /** Null where the value is unknown. */
    @Nullable
    Object value(Element element, Field field) {
        if (field.type() == ScalarType.OPAQUE) {
            return element.text();
        }
        if (field.type() == ScalarType.AMOUNT && element.text().isEmpty()) {
            return element.children().isEmpty()
                    ? emptyAmount(element)
                    : randomAmount(element.children().get(0));
        }
        if (!element.children().isEmpty()) {
            complaints.add(
                    ProblemKind.UNEXPECTED_ELEMENT,
                    element.place().tag(),
                    "<" + element.name() + "> holds other elements, but takes only a value." + Problem.REJECTED,
                    "Close it after its value.");
            return null;
        }
        Parsed parsed = Scalars.parse(field, element.text());
        Parsed.Fault fault = parsed.fault();
        if (fault != null) {
            String replacement = fault.replacement();
            report(fault, element.place().value(), replacement == null ? null : Edits.setText(element, replacement));
        }
        return parsed.value();
    }

    Node attribute(Element owner, Element.Attribute attribute, Field field) {
        int mark = complaints.mark();
        Parsed parsed = Scalars.parse(field, attribute.value());
        Parsed.Fault fault = parsed.fault();
        if (fault != null) {
            String replacement = fault.replacement();
            report(
                    fault,
                    attribute.valueOrigin(),
                    replacement == null ? null : Edits.setValue(owner, attribute, replacement));
        }
        return complaints.claim(mark, Node.leaf(field, placeOf(owner, attribute), parsed.value()));
    }

    static Place placeOf(Element owner, Element.Attribute attribute) {
        Origin value = attribute.valueOrigin();
        return owner.place() instanceof Place.Written
                ? new Place.Written(
                        value.file(), attribute.nameOrigin().start(), value.start(), value.end(), value.end() + 1)
                : new Place.Derived(value);
    }

    /** A particle's variable. */
    Node namedValue(Element element, Field field) {
        Field nameField = field.children().get(0);
        Field valueField = field.children().get(1);
        Element.Attribute attribute = element.attribute(nameField.tag());
        if (attribute == null) {
            complaints.add(
                    ProblemKind.MISSING_FIELDS,
                    element.place().tag(),
                    "This variable has no Name." + Problem.REJECTED,
                    "Add Name=\"...\".");
        }
        Node name =
                attribute == null ? Node.missing(nameField, element.place()) : attribute(element, attribute, nameField);
        return Node.branch(
                field,
                element.place(),
                List.of(name, Node.leaf(valueField, element.place(), value(element, valueField))));
    }

    private Amount emptyAmount(Element element) {
        EmptyElements.requireSelfClosing(element, complaints);
        return new Amount.Constant(0);
    }

    private @Nullable Amount randomAmount(Element element) {
        boolean uniform = element.name().equals("Random");
        if (!uniform && !element.name().equals("BellCurve")) {
            complaints.add(
                    ProblemKind.UNEXPECTED_ELEMENT,
                    element.place().tag(),
                    "OniSplit cannot import <" + element.name() + "> as a particle's value, and rejects the file.",
                    "Write a number, a variable's name, <Random Min= Max= /> or <BellCurve Mean= StdDev= />.");
            return null;
        }
        Float first = bound(element, uniform ? "Min" : "Mean");
        Float second = bound(element, uniform ? "Max" : "StdDev");
        if (first == null || second == null) {
            return null;
        }
        return uniform ? new Amount.Random(first, second) : new Amount.BellCurve(first, second);
    }

    private @Nullable Float bound(Element element, String name) {
        Element.Attribute attribute = element.attribute(name);
        if (attribute == null) {
            complaints.add(
                    ProblemKind.MISSING_FIELDS,
                    element.place().tag(),
                    "<" + element.name() + "> has no " + name + "." + Problem.REJECTED,
                    "Add " + name + "=\"...\".");
            return null;
        }
        Parsed parsed = Scalars.parse(BOUND, attribute.value());
        Parsed.Fault fault = parsed.fault();
        if (fault != null) {
            String replacement = fault.replacement();
            String message = attribute.value().contains(",")
                    ? "OniSplit silently drops the comma in " + name + ", and stores "
                            + attribute.value().replace(",", "") + "."
                    : fault.message();
            complaints.add(Problem.of(fault.kind(), attribute.valueOrigin(), message, fault.help())
                    .with(replacement == null ? null : Edits.setValue(element, attribute, replacement)));
        }
        return (Float) parsed.value();
    }

    private void report(Parsed.Fault fault, Origin origin, @Nullable Fix fix) {
        complaints.add(
                Problem.of(fault.kind(), origin, fault.message(), fault.help()).with(fix));
    }
}
