package aiprof.model.format.binary;

import aiprof.model.field.ParticleNumber;
import aiprof.model.field.ScalarType;
import aiprof.model.field.SourceElement;
import aiprof.model.profile.particle.ParticleListItemTypes;
import aiprof.model.source.NumberText;
import java.util.List;

/** Reads and writes a particle's values, each of which begins with its own type. */
final class ParticleValueCodec {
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

    private ParticleValueCodec() {}

    static SourceElement element(
            BinaryDecodingContext decoding, String tag, List<SourceElement.Attribute> attributes, ByteBlock value) {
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

    /** Whether a slot holds nothing that an export would write. */
    static boolean isEmpty(ByteBlock value) {
        int type = value.int32(0);
        return type == SHORT_CONSTANT || type == SHORT_RANDOM || (type == VARIABLE && value.uint8(FIRST_AT) == 0);
    }

    static void write(ByteOutput out, int at, ScalarType type, Object value) {
        if (value instanceof ParticleNumber.Constant constant) {
            if (type == ScalarType.WHOLE_AMOUNT) {
                out.int32(at, WHOLE_NUMBER).int32(at + FIRST_AT, (int) constant.value());
            } else {
                out.int32(at, CONSTANT).float32(at + FIRST_AT, constant.value());
            }
        } else if (value instanceof ParticleNumber.Random random) {
            out.int32(at, RANDOM).float32(at + FIRST_AT, random.min()).float32(at + SECOND_AT, random.max());
        } else if (value instanceof ParticleNumber.BellCurve bell) {
            out.int32(at, BELL_CURVE).float32(at + FIRST_AT, bell.mean()).float32(at + SECOND_AT, bell.deviation());
        } else if (value instanceof ParticleNumber.Color color) {
            out.int32(at, COLOR).int32(at + FIRST_AT, packed(color));
        } else if (value instanceof ParticleNumber.RandomColor random) {
            out.int32(at, random.uniform() ? RANDOM_COLOR : BELL_CURVE_COLOR)
                    .int32(at + FIRST_AT, packed(random.first()))
                    .int32(at + SECOND_AT, packed(random.second()));
        } else {
            out.int32(at, type == ScalarType.STRING ? RESOURCE : VARIABLE).text(at + FIRST_AT, value.toString());
        }
    }

    private static int packed(ParticleNumber.Color color) {
        return color.alpha() << 24 | color.red() << 16 | color.green() << 8 | color.blue();
    }

    private static String text(ByteBlock value, int at) {
        return switch (value.int32(0)) {
            case VARIABLE, RESOURCE ->
                value.text(at, ParticleListItemTypes.NAME_BYTES).strip();
            case SHORT_CONSTANT, SHORT_RANDOM -> "";
            case CONSTANT, RANDOM, BELL_CURVE, TIME_CYCLE -> NumberText.exact(value.float32(at));
            case COLOR, RANDOM_COLOR, BELL_CURVE_COLOR -> BinaryFieldDecoder.color(value, at);
            case WHOLE_NUMBER -> Integer.toString(value.int32(at));
            default ->
                throw BinaryFormatException.damaged(
                        "one of its values has the type " + value.int32(0) + ", which does not exist");
        };
    }
}
