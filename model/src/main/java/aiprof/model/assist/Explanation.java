package aiprof.model.assist;

import aiprof.model.address.HumanUnits;
import aiprof.model.field.Field;
import aiprof.model.field.Shape;
import aiprof.model.profile.Kind;
import aiprof.model.scalar.Scalars;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Hover text for the field at a caret: its actual effect in the game.
 *
 * @param value its value in everyday units, such as "0.766044 is 40°"; empty where it is in those already
 */
public record Explanation(Field field, String meaning, String value) {
    public static Optional<Explanation> at(Caret caret) {
        return caret.subject()
                .filter(subject ->
                        caret.zone() != Caret.Zone.CONTENT || subject.field().shape() == Shape.SCALAR)
                .map(Explanation::of);
    }

    private static Explanation of(Caret.Subject subject) {
        Field field = subject.field();
        String typed = subject.value().text().strip();
        String value = field.shape() == Shape.SCALAR
                ? HumanUnits.describe(field, Scalars.parse(field, typed).value())
                        .map(human -> typed + " is " + human)
                        .orElse("")
                : "";
        return new Explanation(field, meaningOf(field), value);
    }

    /** A list item uses the list's description, and a root uses its kind's name. */
    private static String meaningOf(Field field) {
        Field parent = field.parent();
        if (!field.meaning().isEmpty()) {
            return field.meaning();
        }
        return parent != null
                ? meaningOf(parent)
                : Stream.of(Kind.values())
                        .filter(kind -> kind.table().equals(field))
                        .map(kind -> "One " + kind.noun() + ".")
                        .findFirst()
                        .orElse("");
    }
}
