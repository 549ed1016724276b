package aiprof.model.scalar;

import aiprof.model.field.Field;
import aiprof.model.field.ScalarType;
import aiprof.model.field.ValueText;
import aiprof.model.source.Problem;
import aiprof.model.source.ProblemKind;
import java.util.Locale;
import java.util.Set;

/** Reads an animation's yes or no, and a particle's true or false. */
final class Switches {
    private static final Set<String> ON = Set.of("yes", "true", "1", "on");
    private static final Set<String> OFF = Set.of("no", "false", "0", "off");

    private Switches() {}

    static Parsed parse(Field field, String text) {
        String on = ValueText.of(field, 1L);
        String off = ValueText.of(field, 0L);
        String lowerCase = text.toLowerCase(Locale.ROOT);
        boolean anythingIsOff = field.type() == ScalarType.YES_NO;
        if (text.equals(on) || text.equals(off) || (anythingIsOff && OFF.contains(lowerCase))) {
            return Parsed.of(text.equals(on) ? 1L : 0L);
        }
        String message = Scalars.is(field.tag(), text) + ", but must be " + on + " or " + off + "."
                + (anythingIsOff ? " OniSplit silently stores no." : Problem.REJECTED);
        if (ON.contains(lowerCase) || OFF.contains(lowerCase)) {
            return Parsed.corrected(
                    ON.contains(lowerCase) ? 1L : 0L, ProblemKind.BAD_NAME, message, ON.contains(lowerCase) ? on : off);
        }
        return Parsed.unknown(ProblemKind.BAD_NAME, message, "Write " + on + " or " + off + ".");
    }
}
