package aiprof.model.scalar;

import aiprof.model.field.Field;
import aiprof.model.field.ScalarType;
import aiprof.model.source.ProblemKind;
import aiprof.model.source.Words;
import java.util.Locale;
import java.util.Map;

/** Reads the text of any scalar field. */
public final class Scalars {

    private static final int LONGEST_VALUE = 10_000;

    private static final Map<String, String> WIKI_SPELLINGS =
            Map.of("enablemeleedodge", "EnableMeleeFireDodge", "ppkkkk", "PPKKKKK");

    private Scalars() {}

    /** OniSplit's name for a flag or a move that the wiki spells differently; any other word as it is. */
    public static String fromWiki(String word) {
        return WIKI_SPELLINGS.getOrDefault(word.toLowerCase(Locale.ROOT), word);
    }

    public static Parsed parse(Field field, String text) {
        if (text.length() > LONGEST_VALUE
                && text.strip().length() > LONGEST_VALUE
                && field.type() != ScalarType.OPAQUE) {
            return Parsed.unknown(
                    ProblemKind.BAD_TEXT,
                    field.tag() + " is longer than " + LONGEST_VALUE + " characters, so it was not read.",
                    "Shorten it.");
        }
        return switch (field.type()) {
            case UINT8, INT16, UINT16, INT32, UINT32 -> WholeNumbers.parse(field.tag(), field.type(), text.strip());
            case FLOAT, HUNDREDTHS, UNSIGNED_HUNDREDTHS -> Floats.parse(field.tag(), field.type(), text.strip());
            case VEC2, VEC3, EULER_KEY, QUATERNION_KEY, MATRIX4X3, COLOR -> Vectors.parse(field, text.strip());
            case ENUM, FLAGS -> Names.parse(field, text.strip());
            case YES_NO, SWITCH -> Switches.parse(field, text.strip());
            case STRING -> Strings.parse(field, text);
            case LINK -> Strings.parseLink(field, text.strip());
            case AMOUNT -> Floats.parseAmount(field.tag(), text.strip());
            case OPAQUE, NONE -> Parsed.of(text);
        };
    }

    /** The start of a message about a value: "Health is '8o'". */
    static String is(String tag, String text) {
        return tag + " is " + (text.isEmpty() ? "empty" : Words.quote(text));
    }
}
