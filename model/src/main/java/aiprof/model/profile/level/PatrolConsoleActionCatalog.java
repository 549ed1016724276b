package aiprof.model.profile.level;

import aiprof.model.field.Field;
import aiprof.model.field.FieldSpec;
import aiprof.model.field.ListItemTypes;
import aiprof.model.field.MeasureUnit;
import aiprof.model.field.ScalarType;
import aiprof.model.source.TsvResourceReader;
import java.util.List;
import java.util.stream.Stream;

/**
 * The points of a patrol and the events of a console, from {@code actions.tsv}. Each is stored as its code and then its
 * attributes, with no gaps.
 */
public final class PatrolConsoleActionCatalog {
    private static final int FUNCTION_BYTES = 32;

    private PatrolConsoleActionCatalog() {}

    private static List<Field.Builder> actions(String family) {
        return TsvResourceReader.rows(PatrolConsoleActionCatalog.class, "actions.tsv").stream()
                .filter(row -> row[0].equals(family))
                .map(row -> {
                    List<Field.Builder> attributes = Stream.of(row[3].split(" "))
                            .filter(declaration -> !declaration.isEmpty())
                            .map(declaration -> declaration.split(":"))
                            .map(nameAndSort -> attribute(nameAndSort[0], nameAndSort[1]))
                            .toList();
                    return Field.coded(row[1], Integer.parseInt(row[2]), attributes)
                            .means(row[4]);
                })
                .toList();
    }

    private static Field.Builder attribute(String tag, String sort) {
        Field.Builder id = Field.scalar(tag, ScalarType.INT16);
        Field.Builder number = Field.scalar(tag, ScalarType.FLOAT);
        return switch (sort) {
            case "flag" ->
                id.means("The id of the flag.").refers("FLAG", "The AI passes over this point.", FieldSpec.Harm.ERROR);
            case "script" ->
                id.means("The number in the function's name: 7 is patrolscript0007.")
                        .refers(FieldSpec.FUNCTION, "", FieldSpec.Harm.WARNING);
            case "time" -> id.means("How long it lasts.").in(MeasureUnit.FRAMES);
            case "longTime" ->
                Field.scalar(tag, ScalarType.INT32).means("How long it lasts.").in(MeasureUnit.FRAMES);
            case "position" ->
                number.means("One coordinate of the position. Y is the height.").in(MeasureUnit.DISTANCE);
            case "reach" -> number.means("How near counts as having arrived.").in(MeasureUnit.DISTANCE);
            case "angle" -> number.means("How far the AI turns to each side.").in(MeasureUnit.DEGREES);
            case "spread" -> number.means("Added to the AI's inaccuracy.");
            case "gait" ->
                Field.named(tag, PatrolPath.Gait.class, Integer.BYTES).means("The gait. Creep is the crouched walk.");
            case "facing" ->
                Field.named(tag, PatrolPath.Facing.class, Integer.BYTES)
                        .means(
                                "0 forwards, 1 backwards, 2 left, 3 right or 4 stopped. From Left on, the names store the wrong number.");
            case "switch" ->
                Field.named(tag, PatrolPath.YesOrNo.class, Byte.BYTES).means("Exactly Yes. Anything else is No.");
            case "function" ->
                Field.text(tag, FUNCTION_BYTES)
                        .means("The name of the function.")
                        .refers(FieldSpec.FUNCTION, "", FieldSpec.Harm.WARNING, "");
            case "group" -> id.means("The number of the alarm group, not its bit.");
            case "turret" -> target(id, "TURR");
            case "anyTurret" -> target(id, "TURR", "-1");
            case "anyConsole" -> target(id, "CONS", "-1");
            case "tripwire" -> target(id, "TRIG");
            case "door" -> target(id, "DOOR");
            default -> throw new IllegalArgumentException(sort);
        };
    }

    private static Field.Builder target(Field.Builder id, String tag, String... all) {
        return id.means("The id of the " + tag + " objects that it acts on.")
                .refers(tag, "The event does nothing.", FieldSpec.Harm.WARNING, all);
    }

    /** The points, and a loop that holds points. */
    public static final class Points implements ListItemTypes {
        @Override
        public List<Field.Builder> declare() {
            Field.Builder loop = Field.list(PatrolPath.LOOP, actions("Point"))
                    .means("Holds the points that repeat. It must come last.");
            return Stream.concat(actions("Point").stream(), Stream.of(loop)).toList();
        }
    }

    /** The events of a console, a door or a tripwire. */
    public static final class Events implements ListItemTypes {
        @Override
        public List<Field.Builder> declare() {
            return actions("Event");
        }
    }
}
