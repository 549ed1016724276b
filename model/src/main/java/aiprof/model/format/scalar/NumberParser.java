package aiprof.model.format.scalar;

import aiprof.model.field.ScalarType;
import aiprof.model.source.NumberText;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads whole numbers, floats and a particle's numbers, and recognizes the forms that people type but OniSplit rejects. */
final class NumberParser {
    private static final Pattern THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2},\\d{3}");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("[-+]?\\d*,\\d+([eE][-+]?\\d+)?");
    private static final Pattern FLOAT_SUFFIX = Pattern.compile("(?!\\d+F)(.*[\\d.])[fF]");
    private static final Pattern HEXADECIMAL = Pattern.compile("0[xX](\\p{XDigit}{1,8})");
    private static final int MOST_DIGITS = 18;
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");
    /** The bits that OniSplit stores for NaN. Java's own have no sign. */
    private static final int STORED_NAN = 0xFFC0_0000;

    private static final Map<String, Float> NOT_FINITE = Map.ofEntries(
            Map.entry("NaN", Float.intBitsToFloat(STORED_NAN)),
            Map.entry("INF", Float.POSITIVE_INFINITY),
            Map.entry("Infinity", Float.POSITIVE_INFINITY),
            Map.entry("-INF", Float.NEGATIVE_INFINITY),
            Map.entry("-Infinity", Float.NEGATIVE_INFINITY));
    private static final int EXACT_DIGITS = 15;
    private static final int HUNDREDTHS_SPAN = 0x1_0000;

    private NumberParser() {}

    static ScalarParseResult parse(String tag, ScalarType type, String text) {
        float number = quickly(text, 0, text.length());
        if (Float.isNaN(number)) {
            if (!isDecimal(text)) {
                return notDecimal(tag, type, text);
            }
            number = (float) Double.parseDouble(text);
        }
        if (Float.isInfinite(number)) {
            return ScalarParseResult.unknown(
                    ReadProblemKind.BAD_NUMBER,
                    ScalarParser.is(tag, text) + ", which is too large.",
                    ReadProblem.REJECTED,
                    "Write a number below 3.4E+38.");
        }
        return type == ScalarType.FLOAT ? ScalarParseResult.of(number) : inHundredths(tag, type, number);
    }

    /**
     * Fast path for plain decimals; NaN for other text. A game has a million of these. The digits and the power of ten
     * are both exact in a double, so the quotient equals the slower library parser's result.
     */
    static float quickly(String text, int start, int end) {
        boolean negative = start < end && text.charAt(start) == '-';
        long digits = 0;
        int count = 0;
        double scale = 0;
        for (int i = negative ? start + 1 : start; i < end; i++) {
            char character = text.charAt(i);
            if (character >= '0' && character <= '9' && ++count <= EXACT_DIGITS) {
                digits = digits * 10 + (character - '0');
                scale *= 10;
            } else if (character == '.' && scale == 0) {
                scale = 1;
            } else {
                return Float.NaN;
            }
        }
        float magnitude = count == 0 ? Float.NaN : (float) (digits / Math.max(1, scale));
        return negative ? -magnitude : magnitude;
    }

    private static boolean isDecimal(String text) {
        return DECIMAL.matcher(text).matches();
    }

    private static ScalarParseResult notDecimal(String tag, ScalarType type, String text) {
        Float special = NOT_FINITE.get(text);
        if (special != null && type != ScalarType.FLOAT) {
            return ScalarParseResult.unknown(
                    ReadProblemKind.BAD_NUMBER,
                    ScalarParser.is(tag, text) + ".",
                    "OniSplit silently stores another number.",
                    "Write an ordinary number.");
        }
        if (special != null) {
            return ScalarParseResult.byLuck(
                    special,
                    ScalarParser.is(tag, text) + ".",
                    "OniSplit stores it, but the game's arithmetic goes wrong with it.",
                    "Write an ordinary number.");
        }
        Optional<String> plain = plainForm(text);
        float meant = plain.map(Float::parseFloat).orElse(Float.NaN);
        String fault = text.contains(",") ? ", but a number cannot hold a comma." : ", but must be a number.";
        String message = ScalarParser.is(tag, text) + fault;
        return Float.isFinite(meant)
                ? ScalarParseResult.corrected(
                        meant, ReadProblemKind.BAD_NUMBER, message, ReadProblem.REJECTED, plain.orElseThrow())
                : ScalarParseResult.unknown(
                        ReadProblemKind.BAD_NUMBER,
                        message,
                        ReadProblem.REJECTED,
                        mistypedHelp(text, "Write a number such as 120.5, with no unit."));
    }

    private static ScalarParseResult inHundredths(String tag, ScalarType type, float number) {
        long lowest = type == ScalarType.HUNDREDTHS ? Short.MIN_VALUE : 0;
        long hundredths = Math.round(number * 100.0);
        if (hundredths >= lowest && hundredths < lowest + HUNDREDTHS_SPAN) {
            return ScalarParseResult.of(number);
        }
        long stored = Math.floorMod(hundredths - lowest, HUNDREDTHS_SPAN) + lowest;
        return ScalarParseResult.unknown(
                ReadProblemKind.BAD_NUMBER,
                tag + " is " + NumberText.exact(number) + ", which does not fit: OniSplit silently stores "
                        + NumberText.exact(stored / 100f) + ".",
                "",
                "Write a number from " + NumberText.exact(lowest / 100f) + " to "
                        + NumberText.exact((lowest + HUNDREDTHS_SPAN - 1) / 100f) + ".");
    }

    static ScalarParseResult parseWhole(String tag, ScalarType type, String text) {
        boolean signed = text.startsWith("-") || text.startsWith("+");
        if (!isDigits(text, signed ? 1 : 0)) {
            return notWhole(tag, type, text);
        }
        String digits = text.length() > MOST_DIGITS ? text.replaceFirst("^([-+]?)0+(?=\\d)", "$1") : text;
        long number = digits.length() > MOST_DIGITS ? Long.MAX_VALUE : Long.parseLong(digits);
        if (number < type.min() || number > type.max()) {
            return ScalarParseResult.unknown(
                    ReadProblemKind.BAD_NUMBER,
                    ScalarParser.is(tag, text) + ", which is out of range.",
                    ReadProblem.REJECTED,
                    range(type));
        }
        if (signed && type.min() == 0) {
            return ScalarParseResult.corrected(
                    number,
                    ReadProblemKind.BAD_NUMBER,
                    tag + " cannot have a sign.",
                    ReadProblem.REJECTED,
                    Long.toString(number));
        }
        return ScalarParseResult.of(number);
    }

    /** The text without a sign that changes nothing, for the places where OniSplit takes one. */
    static String withoutIdleSign(String text) {
        boolean idle = text.startsWith("+")
                || (text.startsWith("-") && text.chars().skip(1).allMatch(digit -> digit == '0'));
        return idle && isDigits(text, 1) ? text.substring(1) : text;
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
        String message = ScalarParser.is(tag, text) + ", but must be a whole number.";
        // "1.000" is a thousand in much of Europe.
        boolean ambiguous = text.matches("[-+]?[1-9]\\d{0,2}\\.\\d{3}");
        double meant = plainForm(text).map(Double::parseDouble).orElse(Double.NaN);
        if (!ambiguous && meant == Math.rint(meant) && meant >= type.min() && meant <= type.max()) {
            return ScalarParseResult.corrected(
                    (long) meant, ReadProblemKind.BAD_NUMBER, message, ReadProblem.REJECTED, Long.toString((long)
                            meant));
        }
        return ScalarParseResult.unknown(ReadProblemKind.BAD_NUMBER, message, ReadProblem.REJECTED, range(type));
    }

    private static String range(ScalarType type) {
        return "Write a whole number from " + type.min() + " to " + type.max() + ", in digits alone.";
    }

    /** The same number in OniSplit's syntax, if it is unambiguous. */
    private static Optional<String> plainForm(String typed) {
        String text = typed.replace('\u2212', '-')
                .replace('\u2013', '-')
                .replace('\u00A0', ' ')
                .strip();
        Matcher suffixed = FLOAT_SUFFIX.matcher(text);
        text = suffixed.matches() ? suffixed.group(1) : text;
        Matcher hexadecimal = HEXADECIMAL.matcher(typed);
        if (hexadecimal.matches()) {
            text = Long.toString(Long.parseLong(hexadecimal.group(1), 16));
        } else if (DECIMAL_COMMA.matcher(text).matches() && !isAmbiguous(text)) {
            text = text.replace(',', '.');
        }
        return isDecimal(text) ? Optional.of(text) : Optional.empty();
    }

    /** Help text for a number that cannot be converted to OniSplit's syntax. */
    private static String mistypedHelp(String text, String otherwise) {
        return isAmbiguous(text)
                ? "The comma could mean either of two numbers. Write " + text.replace(",", "") + " or "
                        + text.replace(',', '.') + "."
                : otherwise;
    }

    private static boolean isAmbiguous(String text) {
        return THOUSANDS.matcher(text).matches();
    }
}
