package aiprof.model.workspace.names;

import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.ScalarType;
import aiprof.model.format.scalar.ScalarParseResult;
import aiprof.model.format.scalar.ScalarParser;
import aiprof.model.source.UsageException;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses user-typed values: in XML syntax, in human units, or as flags to add and remove. */
public final class UserValueParser {
    private static final Pattern FLAG_CHANGES = Pattern.compile("(?:[\\s,]*+[-+][A-Za-z]\\w*+)++\\s*");
    private static final Pattern FLAG_CHANGE = Pattern.compile("([-+])(\\w+)");

    private UserValueParser() {}

    /** Parses text as a scalar's value, of the Java class used in a checked tree. */
    public static Object parse(FieldNode current, String text) {
        Field field = current.field();
        if (field.type() == ScalarType.FLAGS && FLAG_CHANGES.matcher(text).matches()) {
            long bits = current.value() instanceof Long known ? known : 0;
            for (Matcher change = FLAG_CHANGE.matcher(text); change.find(); ) {
                long flag = (Long) plain(field, change.group(2));
                bits = change.group(1).equals("+") ? bits | flag : bits & ~flag;
            }
            return bits;
        }
        return plain(field, HumanUnitConverter.toStored(field, text).orElse(text));
    }

    /** Ignores letter case. A misspelt name gets a suggestion but is not accepted. */
    private static Object plain(Field field, String text) {
        ScalarParseResult result = ScalarParser.parse(field, text);
        ScalarParseResult.Fault fault = result.fault();
        if (fault != null
                && !(result.value() != null
                        && fault.replacement() != null
                        && letters(fault.replacement()).equals(letters(text)))
                && !result.isAccepted()) {
            throw new UsageException(fault.message() + " " + fault.help());
        }
        return Objects.requireNonNull(result.value());
    }

    private static String letters(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^a-z]", "");
    }
}
