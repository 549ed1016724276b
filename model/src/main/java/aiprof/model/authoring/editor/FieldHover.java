package aiprof.model.authoring.editor;

import aiprof.model.field.ElementContentKind;
import aiprof.model.field.Field;
import aiprof.model.format.scalar.ScalarParser;
import aiprof.model.profile.ProfileKind;
import aiprof.model.workspace.names.HumanUnitConverter;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Hover text for the field at a caret: its actual effect in the game.
 *
 * @param value its value in everyday units, such as "0.766044 is 40°"; empty where it is in those already
 */
public record FieldHover(Field field, String meaning, String value) {
    public static Optional<FieldHover> at(CaretContext caret) {
        return caret.subject()
                .filter(subject -> caret.zone() != CaretContext.Zone.CONTENT
                        || subject.field().shape() == ElementContentKind.SCALAR)
                .map(FieldHover::of);
    }

    private static FieldHover of(CaretContext.Subject subject) {
        Field field = subject.field();
        String typed = subject.value().text().strip();
        String value = field.shape() == ElementContentKind.SCALAR
                ? HumanUnitConverter.describe(
                                field, ScalarParser.parse(field, typed).value())
                        .map(human -> typed + " is " + human)
                        .orElse("")
                : "";
        return new FieldHover(field, meaningOf(field), value);
    }

    /** A list item uses the list's description, and a root uses its kind's name. */
    private static String meaningOf(Field field) {
        Field parent = field.parent();
        if (!field.meaning().isEmpty()) {
            return field.meaning();
        }
        return parent != null
                ? meaningOf(parent)
                : Stream.of(ProfileKind.values())
                        .filter(kind -> kind.table().equals(field))
                        .map(kind -> "One " + kind.noun() + ".")
                        .findFirst()
                        .orElse("");
    }
}
