package aiprof.model.format.scalar;

import aiprof.model.field.Field;
import aiprof.model.field.ScalarType;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.ReadProblemKind;
import java.util.Locale;
import java.util.Map;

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
                    "Shorten it.");
        }
        return switch (field.type()) {
            case UINT8, INT16, UINT16, INT32, UINT32 -> IntegerParser.parse(field.tag(), field.type(), text.strip());
            case FLOAT, HUNDREDTHS, UNSIGNED_HUNDREDTHS -> FloatParser.parse(field.tag(), field.type(), text.strip());
            case VEC2, VEC3, EULER_KEY, QUATERNION_KEY, MATRIX4X3, COLOR -> VectorParser.parse(field, text.strip());
            case ENUM, FLAGS -> EnumParser.parse(field, text.strip());
            case YES_NO, SWITCH -> BooleanParser.parse(field, text.strip());
            case STRING -> StringParser.parse(field, text);
            case LINK -> StringParser.parseLink(field, text.strip());
            case AMOUNT -> FloatParser.parseAmount(field.tag(), text.strip());
            case OPAQUE, NONE -> ScalarParseResult.of(text);
        };
    }

    /** The start of a message about a value: "Health is '8o'". */
    static String is(String tag, String text) {
        return tag + " is " + (text.isEmpty() ? "empty" : EnglishWords.quote(text));
    }
}
