package aiprof.model.profile.particle;

import aiprof.model.field.ChildMatching;
import aiprof.model.field.Field;
import aiprof.model.field.ListItemTypes;
import aiprof.model.field.ScalarType;
import aiprof.model.profile.game.ParticleEventType;
import aiprof.model.source.TsvResourceReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The item types of a particle's lists. {@code calls.tsv} has the actions and emitter modes, in stored order. */
public final class ParticleListItemTypes {
    /** The room for the name of a variable, sound or effect. */
    public static final int VARIABLE_BYTES = 52;

    public static final int ACTION_BYTES = 424;
    public static final int NAME_BYTES = 16;

    private static final List<String[]> CALLS = TsvResourceReader.rows(ParticleListItemTypes.class, "calls.tsv");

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

    /** How many of a call's first parameters are variables that it writes to. They are stored apart from the rest. */
    public static int outputs(String family, String tag) {
        return CALLS.stream()
                .filter(call -> call[0].equals(family) && call[1].equals(tag))
                .mapToInt(call -> call[3].split(":variable", -1).length - 1)
                .sum();
    }

    private static List<Field.Builder> calls(String family) {
        boolean action = family.equals("Action");
        List<Field.Builder> calls = new ArrayList<>();
        for (String[] call : CALLS) {
            if (call[0].equals(family)) {
                calls.add(Field.group(
                        call[1],
                        action ? ChildMatching.BY_POSITION : ChildMatching.BY_NAME_IN_ORDER,
                        parameters(call[3], action)));
            }
        }
        return calls;
    }

    private static List<Field.Builder> parameters(String declarations, boolean optional) {
        List<Field.Builder> parameters = new ArrayList<>();
        for (String declaration : declarations.isEmpty() ? new String[0] : declarations.split(" ")) {
            String[] nameAndType = declaration.split(":");
            Field.Builder parameter =
                    switch (nameAndType.length == 1 ? "" : nameAndType[1]) {
                        case "variable", "name" -> name(nameAndType[0]);
                        case "whole" -> Field.scalar(nameAndType[0], ScalarType.WHOLE_AMOUNT);
                        case "color" -> Field.scalar(nameAndType[0], ScalarType.COLOR_AMOUNT);
                        default -> Field.scalar(nameAndType[0], ScalarType.AMOUNT);
                    };
            parameters.add(optional ? parameter.optional() : parameter);
        }
        return parameters;
    }

    private static Field.Builder name(String tag) {
        return Field.scalar(tag, ScalarType.STRING).bytes(NAME_BYTES);
    }

    /** Each has its {@code Name} as an attribute and its {@code Value} as content. */
    public static final class Variables implements ListItemTypes {
        @Override
        public List<Field.Builder> declare() {
            return List.of(
                    variable("Float", ScalarType.AMOUNT),
                    variable("Color", ScalarType.COLOR_AMOUNT),
                    variable("PingPongState", ScalarType.WHOLE_AMOUNT));
        }

        private static Field.Builder variable(String tag, ScalarType type) {
            return Field.group(tag, ChildMatching.NAMED_VALUE, List.of(name("Name"), Field.scalar("Value", type)));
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
