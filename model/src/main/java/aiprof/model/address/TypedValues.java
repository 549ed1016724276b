package aiprof.model.address;

import aiprof.model.field.Field;
import aiprof.model.field.ScalarType;
import aiprof.model.scalar.OwnScalars;
import aiprof.model.scalar.Parsed;
import aiprof.model.scalar.Scalars;
import aiprof.model.shape.OwnFormats;
import aiprof.model.source.UsageException;
import aiprof.model.tree.Node;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses user-typed values: in XML syntax, in human units, or as flags to add and remove. */
public final class TypedValues {
    private static final Pattern FLAG_CHANGES = Pattern.compile("(?:[\\s,]*+[-+][A-Za-z]\\w*+)++\\s*");
    private static final Pattern FLAG_CHANGE = Pattern.compile("([-+])(\\w+)");

    private TypedValues() {}

    /** Parses text as a scalar's value, of the Java class used in a checked tree. */
    public static Object parse(Node current, String text) {
        Field field = current.field();
        if (OwnFormats.isOwn(current)) {
            Parsed parsed =
                    OwnScalars.parse(field, HumanUnits.toStored(field, text).orElse(text));
            if (parsed.fault() != null) {
                throw new UsageException(OwnFormats.withoutOniSplit(
                                parsed.fault().message()) + " " + parsed.fault().help());
            }
            return Objects.requireNonNull(parsed.value());
        }
        if (field.type() == ScalarType.FLAGS && FLAG_CHANGES.matcher(text).matches()) {
            long bits = current.value() instanceof Long known ? known : 0;
            for (Matcher change = FLAG_CHANGE.matcher(text); change.find(); ) {
                long flag = (Long) plain(field, change.group(2));
                bits = change.group(1).equals("+") ? bits | flag : bits & ~flag;
            }
            return bits;
        }
        return plain(field, HumanUnits.toStored(field, text).orElse(text));
    }

    /** Ignores letter case. A misspelt name gets a suggestion but is not accepted. */
    private static Object plain(Field field, String text) {
        Parsed parsed = Scalars.parse(field, text);
        Parsed.Fault fault = parsed.fault();
        if (fault != null
                && !(fault.replacement() != null && letters(fault.replacement()).equals(letters(text)))
                && !parsed.isAccepted()) {
            throw new UsageException(
                    fault.message().replaceFirst(" OniSplit (rejects|silently).*", "") + " " + fault.help());
        }
        return Objects.requireNonNull(parsed.value());
    }

    private static String letters(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^a-z]", "");
    }
}
