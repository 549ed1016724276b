package aiprof.model.format.scalar;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.Field;
import aiprof.model.field.ParticleNumber;
import aiprof.model.field.ScalarType;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.NumberText;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the text of any scalar field. */
public final class ScalarParser {

    private static final int LONGEST_VALUE = 10_000;

    private static final Map<String, String> WIKI_SPELLINGS =
            Map.of("enablemeleedodge", "EnableMeleeFireDodge", "ppkkkk", "PPKKKKK");

    private ScalarParser() {}

    /** OniSplit's name for a flag or a move that the wiki spells differently; any other word as it is. */
    public static String fromWiki(String word) {
        return WIKI_SPELLINGS.getOrDefault(word.toLowerCase(Locale.ROOT), word);
    }

    public static ScalarParseResult parse(Field field, String text) {
        if (text.length() > LONGEST_VALUE
                && text.strip().length() > LONGEST_VALUE
                && field.type() != ScalarType.OPAQUE) {
            return ScalarParseResult.unknown(
                    ReadProblemKind.BAD_TEXT,
                    field.tag() + " is longer than " + LONGEST_VALUE + " characters, so it was not read.",
                    "",
                    "Shorten it.");
        }
        return field.isAiprofFormat() ? leniently(field, text.strip()) : strictly(field, text);
    }

    /** Takes what was plainly meant, such as a decimal comma, and holds a number to the field's limits. */
    private static ScalarParseResult leniently(Field field, String text) {
        ScalarParseResult result = strictly(field, text);
        Object value = result.value();
        float[] numbers = value instanceof Number number && field.type() != ScalarType.ENUM
                ? new float[] {number.floatValue()}
                : value instanceof float[] several ? several : new float[0];
        for (float number : numbers) {
            if (!(number >= (float) field.least() && number <= (float) field.most())) {
                return ScalarParseResult.unknown(
                        ReadProblemKind.BAD_NUMBER,
                        is(field.tag(), text) + ", which is out of range.",
                        "",
                        (numbers.length > 1 ? "Write numbers" : "Write a number") + " from "
                                + NumberText.exact(field.least()) + " to " + NumberText.exact(field.most()) + ".");
            }
        }
        return value == null ? result : ScalarParseResult.of(value);
    }

    private static ScalarParseResult strictly(Field field, String text) {
        return switch (field.type()) {
            case UINT8, INT16, UINT16, INT32, UINT32 ->
                NumberParser.parseWhole(
                        field.tag(),
                        field.type(),
                        takesSign(field) ? NumberParser.withoutIdleSign(text.strip()) : text.strip());
            case FLOAT, HUNDREDTHS, UNSIGNED_HUNDREDTHS -> NumberParser.parse(field.tag(), field.type(), text.strip());
            case VEC2, VEC3, EULER_KEY, QUATERNION_KEY, MATRIX4X3, COLOR -> VectorParser.parse(field, text.strip());
            case ENUM, FLAGS -> EnumParser.parse(field, text.isBlank() ? text : text.strip());
            case YES_NO, SWITCH -> EnumParser.parseBoolean(field, text);
            case STRING -> StringParser.parse(field, text);
            case LINK -> StringParser.parseLink(field, text);
            case AMOUNT, WHOLE_AMOUNT, COLOR_AMOUNT -> amount(field, text.strip());
            case OPAQUE, NONE -> ScalarParseResult.of(text);
        };
    }

    /** The start of a message about a value: "Health is '8o'". */
    static String is(String tag, String text) {
        return tag + " is " + (text.isEmpty() ? "empty" : EnglishWords.quote(text));
    }

    /** OniSplit takes any text that is not a value as a variable's name, so a mistyped number passes unnoticed. */
    private static ScalarParseResult amount(Field field, String text) {
        ScalarParseResult parsed =
                switch (field.type()) {
                    case WHOLE_AMOUNT -> NumberParser.parseWhole(field.tag(), ScalarType.INT16, text);
                    case COLOR_AMOUNT -> parseParticleColor(field.tag(), text);
                    default -> parseParticleFloat(field.tag(), text);
                };
        Object value = parsed.value();
        if (value == null) {
            return ScalarParseResult.of(new ParticleNumber.Variable(text));
        }
        ParticleNumber amount = value instanceof float[] channels
                ? ParticleNumber.Color.of(channels)
                : new ParticleNumber.Constant(((Number) value).floatValue());
        ScalarParseResult.Fault fault = parsed.fault();
        if (fault == null || fault.replacement() == null) {
            return new ScalarParseResult(amount, fault);
        }
        String message =
                is(field.tag(), text) + ", which OniSplit silently takes as the name of a variable, not as a number.";
        return ScalarParseResult.corrected(amount, ReadProblemKind.BAD_NUMBER, message, "", fault.replacement());
    }

    /** A particle's floats are read by other rules than the rest: INF is no number, and -0 is 0. */
    public static ScalarParseResult parseParticleFloat(String tag, String text) {
        if (text.strip().endsWith("INF")) {
            return ScalarParseResult.unknown(
                    ReadProblemKind.BAD_NUMBER,
                    is(tag, text) + ", but must be a number.",
                    ReadProblem.REJECTED,
                    "Write an ordinary number.");
        }
        ScalarParseResult parsed = NumberParser.parse(tag, ScalarType.FLOAT, text.strip());
        return parsed.value() instanceof Float number && number == 0
                ? new ScalarParseResult(0f, parsed.fault())
                : parsed;
    }

    /** An animation's unsigned numbers are read as signed ones first. */
    private static boolean takesSign(Field field) {
        Field parent = field.parent();
        return parent != null && parent.childMatching() == ChildMatching.BY_NAME_IN_ORDER;
    }

    /** A particle's channels may have a sign, unlike those of other colours. */
    public static ScalarParseResult parseParticleColor(String tag, String text) {
        String unsigned = Stream.of(text.strip().split("\\s+"))
                .map(NumberParser::withoutIdleSign)
                .collect(Collectors.joining(" "));
        return VectorParser.parse(Field.scalar(tag, ScalarType.COLOR).build(), unsigned);
    }
}
