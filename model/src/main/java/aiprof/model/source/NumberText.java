package aiprof.model.source;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.StringJoiner;

/** Writes numbers, the same in every locale and on every JDK. */
public final class NumberText {
    private static final MathContext READABLE = new MathContext(4);
    private static final double LEAST_WHOLE = 1000;
    private static final double FRAMES_A_SECOND = 60;
    private static final int SHORT_DIGITS = 7;
    private static final int EXACT_DIGITS = 9;
    private static final int LOWEST_PLAIN_EXPONENT = -4;

    private NumberText() {}

    /** With this many decimals, and never as minus zero. */
    public static String fixed(double value, int decimals) {
        return Double.isFinite(value) ? rounded(value, decimals).toPlainString() : Double.toString(value);
    }

    /** With up to two decimals, and none that it does not need. */
    public static String brief(double value) {
        return brief(value, 2);
    }

    public static String brief(double value, int decimals) {
        return Double.isFinite(value)
                ? rounded(value, decimals).stripTrailingZeros().toPlainString()
                : Double.toString(value);
    }

    /** With a plus sign where it is above 0. */
    public static String signed(double value, int decimals) {
        String text = fixed(value, decimals);
        return value > 0 && !text.matches("[0.]+") ? "+" + text : text;
    }

    public static String percent(double fraction, int decimals) {
        return fixed(100 * fraction, decimals) + "%";
    }

    /** With commas between the thousands. */
    public static String count(long number) {
        return Long.toString(number).replaceAll("\\B(?=(\\d{3})+$)", ",");
    }

    public static String seconds(double frames) {
        return fixed(frames / FRAMES_A_SECOND, 1) + " s";
    }

    /** To four significant digits, or as a whole number if it is large. */
    public static String figure(double number) {
        return !Float.isFinite((float) number) || Math.abs(number) >= LEAST_WHOLE
                ? exact(Math.rint(number))
                : new BigDecimal(number).round(READABLE).stripTrailingZeros().toPlainString();
    }

    /** As OniSplit exports a float: seven significant digits, or nine where seven do not read back as the same float. */
    public static String exact(double number) {
        float value = (float) number;
        if (Float.isNaN(value)) {
            return "NaN";
        }
        if (Float.isInfinite(value)) {
            return value > 0 ? "INF" : "-INF";
        }
        if (value == 0) {
            return Float.floatToRawIntBits(value) == 0 ? "0" : "-0";
        }
        if (value == (int) value && Math.abs(value) < 1e7) {
            return Integer.toString((int) value);
        }
        String brief = withDigits(value, SHORT_DIGITS);
        return (float) Double.parseDouble(brief) == value ? brief : withDigits(value, EXACT_DIGITS);
    }

    public static String exact(float[] values) {
        StringJoiner text = new StringJoiner(" ");
        for (float value : values) {
            text.add(exact(value));
        }
        return text.toString();
    }

    private static BigDecimal rounded(double value, int decimals) {
        return new BigDecimal(value).setScale(decimals, RoundingMode.HALF_EVEN);
    }

    private static String withDigits(float value, int digits) {
        BigDecimal rounded = new BigDecimal(value)
                .round(new MathContext(digits, RoundingMode.HALF_UP))
                .stripTrailingZeros();
        int exponent = rounded.precision() - rounded.scale() - 1;
        if (exponent >= LOWEST_PLAIN_EXPONENT && exponent < digits) {
            return rounded.toPlainString();
        }
        return rounded.movePointLeft(exponent).stripTrailingZeros().toPlainString()
                + String.format(Locale.ROOT, "E%+03d", exponent);
    }
}
