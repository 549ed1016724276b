package aiprof.model.authoring.describe;

import aiprof.model.field.FieldValue;
import aiprof.model.field.IntValue;
import aiprof.model.field.MeasureUnit;
import aiprof.model.field.NumberValue;
import aiprof.model.source.NumberText;
import aiprof.model.workspace.names.HumanUnitConverter;

/** Formats values for descriptions. An unknown value is shown as a question mark. */
final class DescriptionValueFormatter {
    static final String UNKNOWN = "?";

    private DescriptionValueFormatter() {}

    static String plain(FieldValue value) {
        return value.isKnown() ? value.toString() : UNKNOWN;
    }

    static String orNone(FieldValue value) {
        return plain(value).isEmpty() ? "none" : plain(value);
    }

    /** Formats a value in degrees, metres or seconds, if its field has such a unit. */
    static String human(FieldValue value) {
        return HumanUnitConverter.describe(value.node().field(), value.node().value())
                .orElse(plain(value));
    }

    /** Formats as "30 m (300)", including the stored value so that it can be found in the file. */
    static String both(FieldValue value) {
        return human(value).equals(plain(value)) ? plain(value) : human(value) + " (" + value + ")";
    }

    /** Like {@link #both}, for a field where 0 has a special meaning. */
    static String both(NumberValue value, String zero) {
        return value.is(0) ? zero : both(value);
    }

    static String in(MeasureUnit unit, double stored) {
        return HumanUnitConverter.describe(unit, stored).orElse(UNKNOWN);
    }

    static String number(double value) {
        return Double.isFinite(value) ? NumberText.brief(value, 1) : UNKNOWN;
    }

    /** Formats a uniform random range, which is just the minimum if the maximum is not greater. */
    static String span(IntValue least, IntValue most) {
        return most.isAbove(least) ? human(least) + " to " + human(most) : human(least);
    }
}
