package aiprof.model.profile.particle;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.Field;
import aiprof.model.field.ListItemTypes;
import aiprof.model.field.ScalarType;
import aiprof.model.profile.game.ParticleEventType;
import aiprof.model.source.TsvResources;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The item types of a particle's lists. {@code calls.tsv} has the actions and emitter modes, in stored order. */
public final class ParticleListItemTypes {
    private static final List<String[]> CALLS = TsvResources.rows(ParticleListItemTypes.class, "calls.tsv");

    private ParticleListItemTypes() {}

    /** The number that a binary file stores for an action or mode, by its tag. */
    public static Map<String, Integer> codes(String family) {
        Map<String, Integer> codes = new LinkedHashMap<>();
        for (String[] call : CALLS) {
            if (call[0].equals(family)) {
                codes.put(call[1], Integer.parseInt(call[2]));
            }
        }
        return codes;
    }

    private static List<Field.Builder> calls(String family) {
        List<Field.Builder> calls = new ArrayList<>();
        for (String[] call : CALLS) {
            if (call[0].equals(family)) {
                calls.add(
                        Field.group(call[1], ChildMatching.BY_POSITION, parameters(call[3], family.equals("Action"))));
            }
        }
        return calls;
    }

    private static List<Field.Builder> parameters(String declarations, boolean optional) {
        List<Field.Builder> parameters = new ArrayList<>();
        for (String declaration : declarations.isEmpty() ? new String[0] : declarations.split(" ")) {
            String[] nameAndType = declaration.split(":");
            ScalarType type = nameAndType.length == 1
                    ? ScalarType.AMOUNT
                    : nameAndType[1].equals("variable") ? ScalarType.STRING : ScalarType.OPAQUE;
            Field.Builder parameter = Field.scalar(nameAndType[0], type);
            parameters.add(optional ? parameter.optional() : parameter);
        }
        return parameters;
    }

    /** Each has its {@code Name} as an attribute and its {@code Value} as content. */
    public static final class Variables implements ListItemTypes {
        @Override
        public List<Field.Builder> declare() {
            return List.of(
                    variable("Float", ScalarType.AMOUNT),
                    variable("Color", ScalarType.OPAQUE),
                    variable("PingPongState", ScalarType.OPAQUE));
        }

        private static Field.Builder variable(String tag, ScalarType type) {
            return Field.group(
                    tag,
                    ChildMatching.NAMED_VALUE,
                    List.of(Field.scalar("Name", ScalarType.STRING), Field.scalar("Value", type)));
        }
    }

    /** Each is a list of actions. */
    public static final class Events implements ListItemTypes {
        @Override
        public List<Field.Builder> declare() {
            List<Field.Builder> actions = calls("Action");
            return Stream.of(ParticleEventType.values())
                    .map(event -> Field.list(event.name(), actions))
                    .toList();
        }
    }

    /** When an emitter emits. */
    public static final class Rates implements ListItemTypes {
        @Override
        public List<Field.Builder> declare() {
            return calls("Rate");
        }
    }

    /** Where an emitted particle starts. */
    public static final class Positions implements ListItemTypes {
        @Override
        public List<Field.Builder> declare() {
            return calls("Position");
        }
    }

    /** Which way an emitted particle flies. */
    public static final class Directions implements ListItemTypes {
        @Override
        public List<Field.Builder> declare() {
            return calls("Direction");
        }
    }

    /** How fast an emitted particle flies. */
    public static final class Speeds implements ListItemTypes {
        @Override
        public List<Field.Builder> declare() {
            return calls("Speed");
        }
    }
}
