package aiprof.model.format.scalar;

import aiprof.model.field.Field;
import aiprof.model.field.ScalarType;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import java.util.Locale;
import java.util.Set;

/** Reads an animation's yes or no, and a particle's true or false. */
final class BooleanParser {
    private static final Set<String> ON = Set.of("yes", "true", "1", "on");
    private static final Set<String> OFF = Set.of("no", "false", "0", "off");

    private BooleanParser() {}

    static ScalarParseResult parse(Field field, String text) {
        String on = field.format(1L);
        String off = field.format(0L);
        String lowerCase = text.toLowerCase(Locale.ROOT);
        boolean anythingIsOff = field.type() == ScalarType.YES_NO;
        if (text.equals(on) || text.equals(off) || (anythingIsOff && OFF.contains(lowerCase))) {
            return ScalarParseResult.of(text.equals(on) ? 1L : 0L);
        }
        String message = ScalarParser.is(field.tag(), text) + ", but must be " + on + " or " + off + "."
                + (anythingIsOff ? " OniSplit silently stores no." : ReadProblem.REJECTED);
        if (ON.contains(lowerCase) || OFF.contains(lowerCase)) {
            return ScalarParseResult.corrected(
                    ON.contains(lowerCase) ? 1L : 0L,
                    ReadProblemKind.BAD_NAME,
                    message,
                    ON.contains(lowerCase) ? on : off);
        }
        return ScalarParseResult.unknown(ReadProblemKind.BAD_NAME, message, "Write " + on + " or " + off + ".");
    }
}
