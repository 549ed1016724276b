package aiprof.model.format.scalar;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognizes number formats that people type but OniSplit rejects. */
final class MistypedNumbers {
    private static final Pattern THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2},\\d{3}");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("[-+]?\\d*,\\d+([eE][-+]?\\d+)?");
    private static final Pattern FLOAT_SUFFIX = Pattern.compile("(.*[\\d.])[fF]");
    private static final Pattern HEXADECIMAL = Pattern.compile("0[xX](\\p{XDigit}{1,8})");

    private MistypedNumbers() {}

    /** The same number in OniSplit's syntax, if it is unambiguous. */
    static Optional<String> plainForm(String typed) {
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
        return FloatParser.isDecimal(text) ? Optional.of(text) : Optional.empty();
    }

    /** Help text for a number that cannot be converted to OniSplit's syntax. */
    static String help(String text, String otherwise) {
        return isAmbiguous(text)
                ? "The comma could mean either of two numbers. Write " + text.replace(",", "") + " or "
                        + text.replace(',', '.') + "."
                : otherwise;
    }

    private static boolean isAmbiguous(String text) {
        return THOUSANDS.matcher(text).matches();
    }
}
