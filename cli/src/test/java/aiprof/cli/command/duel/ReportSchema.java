package aiprof.cli.command.duel;

import aiprof.cli.report.JsonPrinter;
import aiprof.model.source.EnglishWords;
import aiprof.simulator.run.result.DuelBatchResult;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Derives the JSON Schema of a report from its record. */
public final class ReportSchema {
    private final ObjectNode definitions = node();

    private ReportSchema() {}

    private static String pageOf(String command) {
        return switch (command) {
            case "playtest" -> "playtest";
            case "range" -> "gunfights";
            case "tune", "duel --why", "duel --sweep" -> "tune";
            default -> "duels";
        };
    }

    public static String of(String command, Class<? extends Record> data) {
        ReportSchema schema = new ReportSchema();
        ObjectNode root = node().put("$schema", "https://json-schema.org/draft/2020-12/schema")
                .put("title", "aiprof " + command + " --format json")
                .put(
                        "description",
                        "docs/" + pageOf(command)
                                + ".md explains the figures. Later releases may add properties; schemaVersion changes only if one is removed or changes its meaning.");
        root.setAll(schema.object(data));
        root.withArray("required").insert(0, "schemaVersion").add("assumptions");
        root.withObjectProperty("properties").putObject("schemaVersion").put("const", 1);
        root.withObjectProperty("properties")
                .putObject("assumptions")
                .put("type", "array")
                .set("items", typed("string"));
        if (data == DuelBatchResult.class) {
            root.withObjectProperty("properties")
                    .setAll(schema.object(SensitivityReport.Addition.class).withObjectProperty("properties"));
        }
        root.set("$defs", schema.definitions);
        StringWriter text = new StringWriter();
        JsonPrinter.print(new PrintWriter(text), json -> new ObjectMapper().writeTree(json, root));
        return text.toString();
    }

    private ObjectNode object(Class<?> record) {
        ObjectNode object = typed("object");
        ArrayNode required = object.putArray("required");
        ObjectNode properties = object.putObject("properties");
        for (RecordComponent component : record.getRecordComponents()) {
            if (component.getName().equals("origin")) {
                properties.set("file", typed("string"));
                properties.set("line", typed("integer").put("minimum", 1));
            } else {
                required.add(component.getName());
                properties.set(component.getName(), describe(component.getGenericType()));
            }
        }
        return object;
    }

    private ObjectNode describe(Type type) {
        if (type instanceof ParameterizedType generic) {
            Type[] arguments = generic.getActualTypeArguments();
            ObjectNode item = describe(arguments[arguments.length - 1]);
            if (generic.getRawType().equals(Optional.class)) {
                ObjectNode either = node();
                either.putArray("anyOf").add(item).add(typed("null"));
                return either;
            }
            return generic.getRawType().equals(List.class)
                    ? typed("array").set("items", item)
                    : typed("object").set("additionalProperties", item);
        }
        Class<?> plain = (Class<?>) type;
        if (plain.isRecord()) {
            definitions.set(plain.getSimpleName(), object(plain));
            return node().put("$ref", "#/$defs/" + plain.getSimpleName());
        }
        if (plain == Object.class) {
            ObjectNode either = node();
            either.putArray("type").add("number").add("string");
            return either;
        }
        if (plain.isEnum()) {
            ObjectNode choice = node();
            Stream.of(plain.getEnumConstants())
                    .forEach(constant -> choice.withArray("enum").add(EnglishWords.key((Enum<?>) constant)));
            return choice;
        }
        return typed(
                switch (plain.getSimpleName().toLowerCase(Locale.ROOT)) {
                    case "int", "integer", "long" -> "integer";
                    case "double" -> "number";
                    case "boolean" -> "boolean";
                    case "string" -> "string";
                    default -> throw new IllegalArgumentException(plain.getName());
                });
    }

    private static ObjectNode typed(String type) {
        return node().put("type", type);
    }

    private static ObjectNode node() {
        return JsonNodeFactory.instance.objectNode();
    }
}
