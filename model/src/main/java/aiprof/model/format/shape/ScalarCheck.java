package aiprof.model.format.shape;

import aiprof.model.field.ChildMatching;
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
import aiprof.model.source.XmlScanner;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Checks elements and attributes that hold one value. */
final class ScalarCheck {

    private final ShapeProblemCollector problems;

    ScalarCheck(ShapeProblemCollector problems) {
        this.problems = problems;
    }

    /** Null where the value is unknown. */
    @Nullable
    Object value(SourceElement element, Field field) {
        if (field.type() == ScalarType.OPAQUE) {
            return element.text();
        }
        if (field.type().isAmount() && startsWithCharacterData(element)) {
            rejectInXml(element, "<" + element.name() + "> holds a CDATA section.", "Write the value without it.");
            return null;
        }
        if (field.type().isAmount() && element.text().isEmpty()) {
            return element.children().isEmpty() ? emptyAmount(element, field) : randomAmount(element, field);
        }
        if (!element.children().isEmpty() && !element.children().stream().allMatch(SourceElement::isStrayText)) {
            problems.add(
                    ReadProblemKind.UNEXPECTED_ELEMENT,
                    element.startTag(),
                    "<" + element.name() + "> holds other elements, but takes only a value.",
                    ReadProblem.REJECTED,
                    "Close it after its value.");
            return null;
        }
        ScalarParseResult result = ScalarParser.parse(field, element.text());
        if (result.fault() != null) {
            report(result.fault(), element.elementPosition(), text -> ElementFixFactory.setText(element, text));
        }
        return result.value();
    }

    FieldNode attribute(SourceElement owner, SourceElement.Attribute attribute, Field field) {
        int mark = problems.mark();
        ScalarParseResult result = ScalarParser.parse(field, attribute.value());
        if (result.fault() != null) {
            report(
                    result.fault(),
                    new ElementPosition.Derived(attribute.valueOrigin()),
                    text -> ElementFixFactory.setValue(owner, attribute, text));
        }
        return problems.claim(mark, FieldNode.leaf(field, placeOf(owner, attribute), result.value()));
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
                    element.startTag(),
                    "This variable has no Name.",
                    "OniSplit silently stores it without one, so nothing can use it.",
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

    private @Nullable ParticleNumber emptyAmount(SourceElement element, Field field) {
        if (field.type() == ScalarType.AMOUNT) {
            Field parent = field.parent();
            boolean ofMode = parent != null && parent.childMatching() == ChildMatching.BY_NAME_IN_ORDER;
            problems.requireSelfClosing(
                    element, ofMode ? "OniSplit silently stores no value at all." : ReadProblem.REJECTED);
            return new ParticleNumber.Constant(0);
        }
        rejectInXml(element, "<" + element.name() + "> is empty.", "Write a value, or the name of a variable.");
        return null;
    }

    private @Nullable ParticleNumber randomAmount(SourceElement holder, Field field) {
        SourceElement element = holder.children().get(holder.children().size() - 1);
        boolean uniform = element.name().equals("Random");
        boolean whole = field.type() == ScalarType.WHOLE_AMOUNT;
        if (whole
                || holder.children().size() > 1
                || (!uniform && !element.name().equals("BellCurve"))) {
            rejectInXml(
                    element,
                    "<" + element.name() + "> cannot be the value of <" + holder.name() + ">.",
                    whole
                            ? "Write a whole number, or a variable's name."
                            : "Write one number, variable's name, <Random Min= Max= /> or <BellCurve Mean= StdDev= />.");
            return null;
        }
        problems.requireSelfClosing(element, "OniSplit loses its place: it fails, or silently drops what follows.");
        ScalarType type = field.type() == ScalarType.AMOUNT ? ScalarType.FLOAT : ScalarType.COLOR;
        Object first = bound(element, uniform ? "Min" : "Mean", type);
        Object second = bound(element, uniform ? "Max" : "StdDev", type);
        if (first instanceof Float one && second instanceof Float other) {
            return uniform ? new ParticleNumber.Random(one, other) : new ParticleNumber.BellCurve(one, other);
        }
        return first instanceof float[] one && second instanceof float[] other
                ? new ParticleNumber.RandomColor(uniform, ParticleNumber.Color.of(one), ParticleNumber.Color.of(other))
                : null;
    }

    /** A binary file can hold values that OniSplit exports but cannot import, and they are no fault there. */
    private void rejectInXml(SourceElement element, String message, String help) {
        SourceRange tag = element.startTag();
        if (tag.hasLine()) {
            problems.add(ReadProblemKind.UNEXPECTED_ELEMENT, tag, message, ReadProblem.REJECTED, help);
        }
    }

    private @Nullable Object bound(SourceElement element, String name, ScalarType type) {
        SourceElement.Attribute attribute = element.attribute(name);
        if (attribute == null) {
            problems.add(
                    ReadProblemKind.MISSING_FIELDS,
                    element.startTag(),
                    "<" + element.name() + "> has no " + name + ".",
                    ReadProblem.REJECTED,
                    "Add " + name + "=\"...\".");
            return null;
        }
        ScalarParseResult scalarParseResult = type == ScalarType.FLOAT
                ? ScalarParser.parseParticleFloat(name, attribute.value())
                : ScalarParser.parseParticleColor(name, attribute.value());
        ScalarParseResult.Fault fault = scalarParseResult.fault();
        if (fault != null) {
            String replacement = fault.replacement();
            ReadProblem problem = type == ScalarType.FLOAT && attribute.value().contains(",")
                    ? ReadProblem.of(
                            fault.kind(),
                            attribute.valueOrigin(),
                            "OniSplit silently drops the comma in " + name + ", and stores "
                                    + attribute.value().replace(",", "") + ".",
                            fault.help())
                    : fault.at(attribute.valueOrigin());
            problems.add(problem.with(
                    replacement == null ? null : ElementFixFactory.setValue(element, attribute, replacement)));
        }
        return scalarParseResult.value();
    }

    private void report(
            ScalarParseResult.Fault fault, ElementPosition position, Function<String, @Nullable Fix> rewrite) {
        String replacement = fault.replacement();
        problems.add(fault.at(position.value()).with(replacement == null ? null : rewrite.apply(replacement)));
    }

    private static boolean startsWithCharacterData(SourceElement element) {
        return element.elementPosition() instanceof ElementPosition.Written written
                && written.file()
                        .text()
                        .startsWith("<![", XmlScanner.skipAsides(written.file().text(), written.contentStart()));
    }
}
