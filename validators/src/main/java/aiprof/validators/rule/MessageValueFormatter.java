package aiprof.validators.rule;

import aiprof.model.field.Profile;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.melee.Technique;
import aiprof.model.profile.melee.TechniqueMove;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.NumberText;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Stream;

/** Formats values for messages. */
public final class MessageValueFormatter {

    private MessageValueFormatter() {}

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
                        Stream.of(arguments).map(MessageValueFormatter::show).toArray());
    }

    private static String show(Object argument) {
        if (argument instanceof Double number) {
            return NumberText.figure(number);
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
