package aiprof.model.format.scalar;

import aiprof.model.field.ScalarType;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;

/** Reads integers. */
final class IntegerParser {
    private static final int MOST_DIGITS = 18;

    private IntegerParser() {}

    static ScalarParseResult parse(String tag, ScalarType type, String text) {
        boolean signed = text.startsWith("-") || text.startsWith("+");
        if (!isDigits(text, signed ? 1 : 0)) {
            return notWhole(tag, type, text);
        }
        String digits = text.length() > MOST_DIGITS ? text.replaceFirst("^([-+]?)0+(?=\\d)", "$1") : text;
        long number = digits.length() > MOST_DIGITS ? Long.MAX_VALUE : Long.parseLong(digits);
        if (number < type.min() || number > type.max()) {
            return ScalarParseResult.unknown(
                    ReadProblemKind.BAD_NUMBER,
                    ScalarParser.is(tag, text) + ", which is out of range." + ReadProblem.REJECTED,
                    range(type));
        }
        if (signed && type.min() == 0) {
            return ScalarParseResult.corrected(
                    number,
                    ReadProblemKind.BAD_NUMBER,
                    tag + " cannot have a sign." + ReadProblem.REJECTED,
                    Long.toString(number));
        }
        return ScalarParseResult.of(number);
    }

    static boolean isDigits(String text, int from) {
        for (int i = from; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return false;
            }
        }
        return text.length() > from;
    }

    private static ScalarParseResult notWhole(String tag, ScalarType type, String text) {
        String message = ScalarParser.is(tag, text) + ", but must be a whole number." + ReadProblem.REJECTED;
        // "1.000" is a thousand in much of Europe.
        boolean ambiguous = text.matches("[-+]?[1-9]\\d{0,2}\\.\\d{3}");
        double meant = MistypedNumbers.plainForm(text).map(Double::parseDouble).orElse(Double.NaN);
        if (!ambiguous && meant == Math.rint(meant) && meant >= type.min() && meant <= type.max()) {
            return ScalarParseResult.corrected(
                    (long) meant, ReadProblemKind.BAD_NUMBER, message, Long.toString((long) meant));
        }
        return ScalarParseResult.unknown(ReadProblemKind.BAD_NUMBER, message, range(type));
    }

    private static String range(ScalarType type) {
        return "Write a whole number from " + type.min() + " to " + type.max() + ", in digits alone.";
    }
}
