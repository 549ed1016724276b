package aiprof.model.field;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Locale;
import java.util.StringJoiner;

/** Writes checked values as OniSplit exports them. */
public final class ValueFormatter {
    private static final int OPAQUE_ALPHA = 255;
    private static final int SHORT_DIGITS = 7;
    private static final int EXACT_DIGITS = 9;
    private static final int LOWEST_PLAIN_EXPONENT = -4;

    private ValueFormatter() {}

    public static String of(Field field, Object value) {
        return switch (field.type()) {
            case ENUM -> name(field.vocabulary(), (Long) value);
            case FLAGS -> flags(field.vocabulary(), (Long) value);
            case YES_NO -> (Long) value == 0 ? "no" : "yes";
            case SWITCH -> (Long) value == 0 ? "false" : "true";
            case COLOR -> color((float[]) value);
            default -> plain(value);
        };
    }

    /** Seven significant digits, or nine where seven do not read back as the same float. */
    public static String of(float value) {
        if (Float.isNaN(value)) {
            return "NaN";
        }
        if (Float.isInfinite(value)) {
            return value > 0 ? "INF" : "-INF";
        }
        if (value == 0) {
            return Float.floatToRawIntBits(value) == 0 ? "0" : "-0";
        }
        String brief = withDigits(value, SHORT_DIGITS);
        return (float) Double.parseDouble(brief) == value ? brief : withDigits(value, EXACT_DIGITS);
    }

    public static String of(float[] values) {
        StringJoiner text = new StringJoiner(" ");
        for (float value : values) {
            text.add(of(value));
        }
        return text.toString();
    }

    private static String plain(Object value) {
        if (value instanceof Float number) {
            return of(number);
        }
        return value instanceof float[] numbers ? of(numbers) : value.toString();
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

    private static String name(EnumVocabulary vocabulary, long code) {
        Enum<?> constant = vocabulary.coded(code);
        return constant == null ? Long.toString(code) : constant.name();
    }

    private static String flags(EnumVocabulary vocabulary, long bits) {
        StringJoiner names = new StringJoiner(" ");
        for (long left = bits; left != 0; left &= left - 1) {
            Enum<?> flag = vocabulary.coded(Long.lowestOneBit(left));
            if (flag == null) {
                return Long.toString(bits);
            }
            names.add(flag.name());
        }
        return names.toString();
    }

    private static String color(float[] channels) {
        return of(channels[3] == OPAQUE_ALPHA ? Arrays.copyOf(channels, 3) : channels);
    }
}
