package aiprof.model.format.binary;

import aiprof.model.field.SourceElement;
import aiprof.model.source.NumberText;
import java.util.List;

/** Reads a particle's values, each of which begins with its own type. */
final class ParticleValueDecoder {
    private static final int VARIABLE = 0;
    private static final int SHORT_CONSTANT = 1;
    private static final int SHORT_RANDOM = 2;
    private static final int CONSTANT = 3;
    private static final int RANDOM = 4;
    private static final int BELL_CURVE = 5;
    private static final int RESOURCE = 6;
    private static final int COLOR = 7;
    private static final int RANDOM_COLOR = 8;
    private static final int BELL_CURVE_COLOR = 9;
    private static final int WHOLE_NUMBER = 10;
    private static final int TIME_CYCLE = 11;

    private static final int FIRST_AT = 4;
    private static final int SECOND_AT = 8;
    private static final int NAME_BYTES = 16;

    private ParticleValueDecoder() {}

    static SourceElement element(
            DecodingContext decoding, String tag, List<SourceElement.Attribute> attributes, ByteBlock value) {
        int type = value.int32(0);
        List<String> names =
                switch (type) {
                    case RANDOM, RANDOM_COLOR -> List.of("Random", "Min", "Max");
                    case BELL_CURVE, BELL_CURVE_COLOR -> List.of("BellCurve", "Mean", "StdDev");
                    case TIME_CYCLE -> List.of("TimeCycle", "Length", "Scale");
                    default -> List.of();
                };
        if (names.isEmpty()) {
            return decoding.element(tag, attributes, text(value, FIRST_AT), List.of());
        }
        List<SourceElement.Attribute> pair = List.of(
                decoding.attribute(names.get(1), text(value, FIRST_AT)),
                decoding.attribute(names.get(2), text(value, SECOND_AT)));
        return decoding.element(tag, attributes, "", List.of(decoding.element(names.get(0), pair, "", List.of())));
    }

    private static String text(ByteBlock value, int at) {
        return switch (value.int32(0)) {
            case VARIABLE, RESOURCE -> value.text(at, NAME_BYTES).strip();
            case SHORT_CONSTANT, SHORT_RANDOM -> "";
            case CONSTANT, RANDOM, BELL_CURVE, TIME_CYCLE -> NumberText.exact(value.float32(at));
            case COLOR, RANDOM_COLOR, BELL_CURVE_COLOR -> FieldDecoder.color(value, at);
            case WHOLE_NUMBER -> Integer.toString(value.int32(at));
            default ->
                throw BinaryFormatException.damaged(
                        "one of its values has the type " + value.int32(0) + ", which does not exist");
        };
    }
}
