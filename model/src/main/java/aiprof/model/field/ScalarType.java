package aiprof.model.field;

import aiprof.model.source.NumberText;
import java.util.Arrays;

/**
 * How a value is written and stored. In a checked tree, integers, enums, flags and booleans are a {@code Long}, single
 * floats a {@code Float}, vectors and colours a {@code float[]}, and the rest a {@code String}, except for {@link
 * #AMOUNT}.
 */
public enum ScalarType {
    NONE(0, 0),
    UINT8(1, 0, 0xFF),
    INT16(2, Short.MIN_VALUE, Short.MAX_VALUE),
    UINT16(2, 0, 0xFFFF),
    INT32(4, Integer.MIN_VALUE, Integer.MAX_VALUE),
    UINT32(4, 0, 0xFFFF_FFFFL),
    FLOAT(4, 1),
    /** A float that is stored as a signed 16-bit count of hundredths. */
    HUNDREDTHS(2, 1),
    UNSIGNED_HUNDREDTHS(2, 1),
    VEC2(8, 2),
    VEC3(12, 3),
    /** A frame count and three angles. */
    EULER_KEY(0, 4),
    /** A frame count and a quaternion. */
    QUATERNION_KEY(0, 5),
    MATRIX4X3(48, 12),
    /** Red, green, blue and alpha. */
    COLOR(4, 4),
    STRING(0, 0),
    LINK(4, 0),
    ENUM(0, 0),
    FLAGS(0, 0),
    /** An animation's {@code yes} or {@code no}. */
    YES_NO(4, 0),
    /** A particle's {@code true} or {@code false}. */
    SWITCH(0, 0),
    /** A particle's number, random range or variable. */
    AMOUNT(28, 0),
    /** A particle's whole number or variable. */
    WHOLE_AMOUNT(28, 0),
    /** A particle's colour, random colour or variable. */
    COLOR_AMOUNT(28, 0),
    /** Anything. The AI does not read it, and its syntax is not known well enough to check. */
    OPAQUE(0, 0);

    private static final int OPAQUE_ALPHA = 255;

    private final int bytes;
    private final int floats;
    private final long min;
    private final long max;

    ScalarType(int bytes, int floats) {
        this.bytes = bytes;
        this.floats = floats;
        this.min = 0;
        this.max = 0;
    }

    ScalarType(int bytes, long min, long max) {
        this.bytes = bytes;
        this.floats = 0;
        this.min = min;
        this.max = max;
    }

    public int bytes() {
        return bytes;
    }

    /** How many numbers a float, vector or colour holds; 0 for other types. */
    public int floats() {
        return floats;
    }

    /** Whether its value is a {@link ParticleNumber}. */
    public boolean isAmount() {
        return this == AMOUNT || this == WHOLE_AMOUNT || this == COLOR_AMOUNT;
    }

    public boolean isWholeNumber() {
        return max > 0;
    }

    public long min() {
        return min;
    }

    public long max() {
        return max;
    }

    String format(Object value) {
        if (value instanceof float[] numbers) {
            return NumberText.exact(this == COLOR && numbers[3] == OPAQUE_ALPHA ? Arrays.copyOf(numbers, 3) : numbers);
        }
        return switch (this) {
            case YES_NO -> (Long) value == 0 ? "no" : "yes";
            case SWITCH -> (Long) value == 0 ? "false" : "true";
            default -> value instanceof Float number ? NumberText.exact(number) : value.toString();
        };
    }
}
