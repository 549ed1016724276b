package aiprof.validators.rule;

import aiprof.model.field.Profile;
import aiprof.model.field.ValueFormatter;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.melee.Technique;
import aiprof.model.profile.melee.TechniqueMove;
import aiprof.model.source.EnglishWords;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Stream;

/** Formats values for messages. */
public final class MessageValues {
    private static final MathContext READABLE = new MathContext(4);
    private static final double LEAST_WHOLE = 1000;

    private MessageValues() {}

    /** Fills each {@code %s}. Computed numbers are rounded, and a profile or technique is named in quotes. */
    public static String fill(String template, Object... arguments) {
        if (template.startsWith("%s ")
                && arguments.length > 0
                && arguments[0] instanceof Profile profile
                && profile.displayName().isEmpty()) {
            String subject = "This " + ProfileKind.of(profile.getClass()).noun();
            return fill(subject + template.substring(2), Arrays.copyOfRange(arguments, 1, arguments.length));
        }
        return arguments.length == 0
                ? template
                : String.format(
                        Locale.ROOT,
                        template,
                        Stream.of(arguments).map(MessageValues::show).toArray());
    }

    /** Converts frames to seconds, rounded to a tenth. */
    public static double seconds(double frames) {
        return Math.rint(frames / 6) / 10;
    }

    /** Formats a computed number to four significant digits, or as a whole number if it is large. */
    public static String figure(double number) {
        if (!Float.isFinite((float) number) || Math.abs(number) >= LEAST_WHOLE) {
            return ValueFormatter.of((float) Math.rint(number));
        }
        return new BigDecimal(number).round(READABLE).stripTrailingZeros().toPlainString();
    }

    private static String show(Object argument) {
        if (argument instanceof Double number) {
            return figure(number);
        }
        if (argument instanceof Technique technique) {
            return technique
                    .name()
                    .given()
                    .map(EnglishWords::quote)
                    .orElse("no. " + (technique.node().index() + 1));
        }
        if (argument instanceof Profile profile) {
            return profile.displayName().isEmpty() ? "(unnamed)" : EnglishWords.quote(profile.displayName());
        }
        return argument instanceof TechniqueMove move ? move.category() + " " + move.type() : argument.toString();
    }
}
