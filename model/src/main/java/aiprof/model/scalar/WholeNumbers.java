package aiprof.model.scalar;

import aiprof.model.field.ScalarType;
import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;

/** Reads integers. */
final class WholeNumbers {
    private static final int MOST_DIGITS = 18;

    private WholeNumbers() {}

    static Parsed parse(String tag, ScalarType type, String text) {
        boolean signed = text.startsWith("-") || text.startsWith("+");
        if (!isDigits(text, signed ? 1 : 0)) {
            return notWhole(tag, type, text);
        }
        String digits = text.length() > MOST_DIGITS ? text.replaceFirst("^([-+]?)0+(?=\\d)", "$1") : text;
        long number = digits.length() > MOST_DIGITS ? Long.MAX_VALUE : Long.parseLong(digits);
        if (number < type.min() || number > type.max()) {
            return Parsed.unknown(
                    ProblemKind.BAD_NUMBER,
                    Scalars.is(tag, text) + ", which is out of range." + Problem.REJECTED,
                    range(type));
        }
        if (signed && type.min() == 0) {
            return Parsed.corrected(
                    number,
                    ProblemKind.BAD_NUMBER,
                    tag + " cannot have a sign." + Problem.REJECTED,
                    Long.toString(number));
        }
        return Parsed.of(number);
    }

    static boolean isDigits(String text, int from) {
        for (int i = from; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return false;
            }
        }
        return text.length() > from;
    }

    private static Parsed notWhole(String tag, ScalarType type, String text) {
        String message = Scalars.is(tag, text) + ", but must be a whole number." + Problem.REJECTED;
        // "1.000" is a thousand in much of Europe.
        boolean ambiguous = text.matches("[-+]?[1-9]\\d{0,2}\\.\\d{3}");
        double meant = TypedNumbers.plainForm(text).map(Double::parseDouble).orElse(Double.NaN);
        if (!ambiguous && meant == Math.rint(meant) && meant >= type.min() && meant <= type.max()) {
            return Parsed.corrected((long) meant, ProblemKind.BAD_NUMBER, message, Long.toString((long) meant));
        }
        return Parsed.unknown(ProblemKind.BAD_NUMBER, message, range(type));
    }

    private static String range(ScalarType type) {
        return "Write a whole number from " + type.min() + " to " + type.max() + ", in digits alone.";
    }
}
