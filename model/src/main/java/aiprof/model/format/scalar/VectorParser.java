package aiprof.model.format.scalar;

import aiprof.model.field.Field;
import aiprof.model.field.ScalarType;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads vectors, matrices, rotation keys and colours. */
final class VectorParser {
    private static final int COLOR_CHANNELS = 3;
    private static final float OPAQUE = 255;

    private VectorParser() {}

    static ScalarParseResult parse(Field field, String text) {
        float[] numbers = field.type() == ScalarType.COLOR || (isKey(field) && !startsWithByte(text))
                ? null
                : quickly(text, field.type().floats());
        return numbers == null ? wordByWord(field, text) : ScalarParseResult.of(numbers);
    }

    private static float @Nullable [] quickly(String text, int count) {
        float[] numbers = new float[count];
        int start = 0;
        for (int i = 0; i < count; i++) {
            int end = i == count - 1 ? text.length() : text.indexOf(' ', start);
            numbers[i] = NumberParser.quickly(text, start, end);
            if (Float.isNaN(numbers[i])) {
                return null;
            }
            start = end + 1;
        }
        return numbers;
    }

    private static ScalarParseResult wordByWord(Field field, String text) {
        boolean color = field.type() == ScalarType.COLOR;
        int count = field.type().floats();
        String[] words = text.isEmpty() ? new String[0] : text.split("\\s+");
        if (words.length > count || words.length < (color ? COLOR_CHANNELS : count)) {
            return wrongCount(field, text, words.length);
        }
        float[] numbers = new float[count];
        Arrays.fill(numbers, OPAQUE);
        ScalarParseResult.Fault fault = null;
        for (int i = 0; i < words.length; i++) {
            String word = words[i].endsWith(",") ? words[i].substring(0, words[i].length() - 1) : words[i];
            ScalarParseResult part = color || (i == 0 && isKey(field))
                    ? NumberParser.parseWhole(field.tag(), ScalarType.UINT8, word)
                    : NumberParser.parse(field.tag(), ScalarType.FLOAT, word);
            if (!(part.value() instanceof Number number)) {
                return part;
            }
            if (field.type() == ScalarType.EULER_KEY && !Float.isFinite(number.floatValue())) {
                return NumberParser.parse(field.tag(), ScalarType.HUNDREDTHS, word);
            }
            numbers[i] = number.floatValue();
            fault = part.fault() == null ? fault : part.fault();
            words[i] = part.fault() != null && part.fault().replacement() != null
                    ? part.fault().replacement()
                    : word;
        }
        String corrected = String.join(" ", words);
        if (corrected.equals(text.replaceAll("\\s+", " "))) {
            return new ScalarParseResult(numbers, fault);
        }
        String message = ScalarParser.is(field.tag(), text) + ", but must be plain numbers with spaces between them.";
        return ScalarParseResult.corrected(
                numbers, ReadProblemKind.BAD_NUMBER, message, ReadProblem.REJECTED, corrected);
    }

    private static ScalarParseResult wrongCount(Field field, String text, int found) {
        String needed = field.type() == ScalarType.COLOR
                ? "3 or 4"
                : Integer.toString(field.type().floats());
        String effect = ReadProblem.REJECTED;
        if (found > field.type().floats()) {
            effect = "OniSplit silently drops the rest.";
        } else if (field.type() == ScalarType.VEC2 && !text.contains(",")) {
            effect = "OniSplit silently stores 0 for the rest.";
        }
        return ScalarParseResult.unknown(
                ReadProblemKind.BAD_NUMBER,
                field.tag() + " has " + EnglishWords.count(found, "number") + ", but needs " + needed + ".",
                effect,
                "Write " + needed + " numbers with spaces between them.");
    }

    /** A rotation key begins with its length in frames, which is stored in one byte. */
    private static boolean isKey(Field field) {
        return field.type() == ScalarType.EULER_KEY || field.type() == ScalarType.QUATERNION_KEY;
    }

    private static boolean startsWithByte(String text) {
        int end = text.indexOf(' ');
        return (end == 1 || end == 2) && Character.isDigit(text.charAt(0)) && Character.isDigit(text.charAt(end - 1));
    }
}
