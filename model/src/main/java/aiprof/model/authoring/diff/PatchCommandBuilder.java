package aiprof.model.authoring.diff;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.ElementContentKind;
import aiprof.model.field.FieldNode;
import aiprof.model.field.ScalarType;
import aiprof.model.format.xml.XmlExporter;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Builds the options of a single {@code @COMMAND} that sets a field's new value, where possible. */
final class PatchCommandBuilder {
    private PatchCommandBuilder() {}

    /** Adds or removes flags by name where possible, which preserves other patches' flag changes. */
    static Optional<String> operation(FieldNode before, FieldNode after) {
        FieldNode parent = before.parent();
        boolean attribute = before.field().isAttribute()
                || (parent != null
                        && parent.field().childMatching() == ChildMatching.NAMED_VALUE
                        && before.index() == 0);
        if (attribute
                || before.field().shape() != ElementContentKind.SCALAR
                || hasElements(before)
                || hasElements(after)) {
            return Optional.empty();
        }
        String old = Objects.requireNonNullElse(XmlExporter.of(before).text(), "");
        String now = Objects.requireNonNullElse(XmlExporter.of(after).text(), "");
        if (before.field().type() == ScalarType.FLAGS
                && XPathBuilder.isAsExported(before)
                && areNames(old)
                && areNames(now)) {
            String added = without(now, old);
            String removed = without(old, now);
            // Of several values that it adds to an empty element, XmlTools keeps only the last.
            if ((added.isEmpty() || removed.isEmpty()) && !(old.isEmpty() && added.contains(" "))) {
                return added.isEmpty() ? option("--remove-values -c", removed) : option("--add-values -n", added);
            }
        }
        if (now.isEmpty()) {
            return XPathBuilder.isAsExported(before) ? option("--remove-values -c", old) : Optional.empty();
        }
        return option("--replace-all-values -n", now);
    }

    /** Single-quotes text, doubling apostrophes. */
    static String quoted(String text) {
        return "'" + text.replace("'", "''") + "'";
    }

    /** XmlTools trims a value, and takes the opening quote of one that begins with an apostrophe for half of it. */
    private static Optional<String> option(String name, String value) {
        return value.equals(value.strip()) && !value.startsWith("'") && XPathBuilder.canQuote(value.replace('\'', '_'))
                ? Optional.of(name + " " + quoted(value))
                : Optional.empty();
    }

    private static boolean hasElements(FieldNode value) {
        return !XmlExporter.of(value).children().isEmpty();
    }

    private static boolean areNames(String flags) {
        return !flags.equals("None") && (flags.isEmpty() || Character.isLetter(flags.charAt(0)));
    }

    private static String without(String flags, String others) {
        List<String> leftOut = List.of(others.split(" "));
        return Stream.of(flags.split(" "))
                .filter(flag -> !leftOut.contains(flag))
                .collect(Collectors.joining(" "));
    }
}
