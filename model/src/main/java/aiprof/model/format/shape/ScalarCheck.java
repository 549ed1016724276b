package aiprof.model.format.shape;

import aiprof.model.field.ElementPosition;
import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.ParticleNumber;
import aiprof.model.field.ScalarType;
import aiprof.model.field.SourceElement;
import aiprof.model.format.scalar.ScalarParseResult;
import aiprof.model.format.scalar.ScalarParser;
import aiprof.model.source.Fix;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceRange;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Checks elements and attributes that hold one value. */
final class ScalarCheck {
    private static final Field BOUND =
            Field.scalar("The number", ScalarType.FLOAT).build();

    private final ShapeProblems problems;

    ScalarCheck(ShapeProblems problems) {
        this.problems = problems;
    }

    /** Null where the value is unknown. */
    @Nullable
    Object value(SourceElement element, Field field) {
        if (field.type() == ScalarType.OPAQUE) {
            return element.text();
        }
        if (field.type() == ScalarType.AMOUNT && element.text().isEmpty()) {
            return element.children().isEmpty()
                    ? emptyAmount(element)
                    : randomAmount(element.children().get(0));
        }
        if (!element.children().isEmpty()) {
            problems.add(
                    ReadProblemKind.UNEXPECTED_ELEMENT,
                    element.elementPosition().tag(),
                    "<" + element.name() + "> holds other elements, but takes only a value.",
                    ReadProblem.REJECTED,
                    "Close it after its value.");
            return null;
        }
        return parsed(field, element.text(), element.elementPosition(), text -> ElementFixes.setText(element, text));
    }

    FieldNode attribute(SourceElement owner, SourceElement.Attribute attribute, Field field) {
        int mark = problems.mark();
        Object value = parsed(
                field,
                attribute.value(),
                new ElementPosition.Derived(attribute.valueOrigin()),
                text -> ElementFixes.setValue(owner, attribute, text));
        return problems.claim(mark, FieldNode.leaf(field, placeOf(owner, attribute), value));
    }

    static ElementPosition placeOf(SourceElement owner, SourceElement.Attribute attribute) {
        SourceRange value = attribute.valueOrigin();
        return owner.elementPosition() instanceof ElementPosition.Written
                ? new ElementPosition.Written(
                        value.file(), attribute.nameOrigin().start(), value.start(), value.end(), value.end() + 1)
                : new ElementPosition.Derived(value);
    }

    /** A particle's variable. */
    FieldNode namedValue(SourceElement element, Field field) {
        Field nameField = field.children().get(0);
        Field valueField = field.children().get(1);
        SourceElement.Attribute attribute = element.attribute(nameField.tag());
        if (attribute == null) {
            problems.add(
                    ReadProblemKind.MISSING_FIELDS,
                    element.elementPosition().tag(),
                    "This variable has no Name.",
                    ReadProblem.REJECTED,
                    "Add Name=\"...\".");
        }
        FieldNode name = attribute == null
                ? FieldNode.missing(nameField, element.elementPosition())
                : attribute(element, attribute, nameField);
        return FieldNode.branch(
                field,
                element.elementPosition(),
                List.of(name, FieldNode.leaf(valueField, element.elementPosition(), value(element, valueField))));
    }

    private ParticleNumber emptyAmount(SourceElement element) {
        problems.requireSelfClosing(element);
        return new ParticleNumber.Constant(0);
    }

    private @Nullable ParticleNumber randomAmount(SourceElement element) {
        boolean uniform = element.name().equals("Random");
        if (!uniform && !element.name().equals("BellCurve")) {
            problems.add(
                    ReadProblemKind.UNEXPECTED_ELEMENT,
                    element.elementPosition().tag(),
                    "OniSplit cannot import <" + element.name() + "> as a particle's value, and rejects the file.",
                    "Write a number, a variable's name, <Random Min= Max= /> or <BellCurve Mean= StdDev= />.");
            return null;
        }
        Float first = bound(element, uniform ? "Min" : "Mean");
        Float second = bound(element, uniform ? "Max" : "StdDev");
        if (first == null || second == null) {
            return null;
        }
        return uniform ? new ParticleNumber.Random(first, second) : new ParticleNumber.BellCurve(first, second);
    }

    private @Nullable Float bound(SourceElement element, String name) {
        SourceElement.Attribute attribute = element.attribute(name);
        if (attribute == null) {
            problems.add(
                    ReadProblemKind.MISSING_FIELDS,
                    element.elementPosition().tag(),
                    "<" + element.name() + "> has no " + name + ".",
                    ReadProblem.REJECTED,
                    "Add " + name + "=\"...\".");
            return null;
        }
        ScalarParseResult scalarParseResult = ScalarParser.parse(BOUND, attribute.value());
        ScalarParseResult.Fault fault = scalarParseResult.fault();
        if (fault != null) {
            String replacement = fault.replacement();
            ReadProblem problem = attribute.value().contains(",")
                    ? ReadProblem.of(
                            fault.kind(),
                            attribute.valueOrigin(),
                            "OniSplit silently drops the comma in " + name + ", and stores "
                                    + attribute.value().replace(",", "") + ".",
                            fault.help())
                    : fault.at(attribute.valueOrigin());
            problems.add(
                    problem.with(replacement == null ? null : ElementFixes.setValue(element, attribute, replacement)));
        }
        return (Float) scalarParseResult.value();
    }

    private @Nullable Object parsed(
            Field field, String text, ElementPosition position, Function<String, @Nullable Fix> rewrite) {
        ScalarParseResult result = ScalarParser.parse(field, text);
        ScalarParseResult.Fault fault = result.fault();
        if (fault != null) {
            String replacement = fault.replacement();
            problems.add(fault.at(position.value()).with(replacement == null ? null : rewrite.apply(replacement)));
        }
        return result.value();
    }
}
