package aiprof.cli.show;

import aiprof.cli.common.Json;
import aiprof.model.catalog.Listed;
import aiprof.model.describe.Description;
import aiprof.model.describe.Section;
import aiprof.model.field.Field;
import aiprof.model.source.Origin;
import aiprof.model.tree.Node;
import aiprof.model.workspace.Workspace;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;

/** The JSON of {@code show}. */
final class ShowJson {
    private ShowJson() {}

    /** Writes a profile's JSON fields other than those that identify it. */
    private interface Details {
        void write(JsonGenerator json, Listed listed) throws IOException;
    }

    static void printList(PrintWriter out, List<Listed> profiles) {
        print(out, profiles, (json, listed) -> {});
    }

    static void printProfiles(PrintWriter out, List<Listed> profiles, Workspace workspace) {
        print(out, profiles, (json, listed) -> {
            json.writeFieldName("fields");
            value(json, listed.instance().profile().node());
            json.writeArrayFieldStart("sections");
            for (Section section : Description.of(listed.instance(), workspace)) {
                section(json, section);
            }
            json.writeEndArray();
        });
    }

    private static void print(PrintWriter out, List<Listed> profiles, Details details) {
        Json.print(out, json -> {
            json.writeStartObject();
            json.writeNumberField("schemaVersion", 1);
            json.writeArrayFieldStart("profiles");
            for (Listed listed : profiles) {
                Origin origin = listed.instance().node().origin();
                json.writeStartObject();
                json.writeStringField("kind", listed.kind().name());
                json.writeStringField("name", listed.name());
                if (listed.number().isPresent()) {
                    json.writeNumberField("id", listed.number().getAsInt());
                }
                json.writeStringField("file", origin.file().path());
                if (origin.hasLine()) {
                    json.writeNumberField("line", origin.line());
                }
                details.write(json, listed);
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
        });
    }

    private static void section(JsonGenerator json, Section section) throws IOException {
        json.writeStartObject();
        json.writeStringField("title", section.title());
        json.writeFieldName("columns");
        strings(json, section.columns());
        json.writeArrayFieldStart("rows");
        for (List<String> row : section.rows()) {
            strings(json, row);
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private static void strings(JsonGenerator json, List<String> texts) throws IOException {
        json.writeArray(texts.toArray(String[]::new), 0, texts.size());
    }

    private static void value(JsonGenerator json, Node node) throws IOException {
        Field field = node.field();
        switch (field.shape()) {
            case LIST -> {
                json.writeStartArray();
                for (Node item : node.children()) {
                    item(json, item, field.children().size() > 1);
                }
                json.writeEndArray();
            }
            case GROUP -> {
                json.writeStartObject();
                for (Node child :
                        node.children().stream().filter(Node::isPresent).toList()) {
                    json.writeFieldName(
                            child.field().boundName().isEmpty()
                                    ? child.field().tag()
                                    : child.field().boundName());
                    value(json, child);
                }
                json.writeEndObject();
            }
            default -> scalar(json, node);
        }
    }

    /** Where a list takes several kinds of item, each is wrapped in an object that names its kind. */
    private static void item(JsonGenerator json, Node item, boolean tagged) throws IOException {
        if (tagged) {
            json.writeStartObject();
            json.writeFieldName(item.field().tag());
        }
        value(json, item);
        if (tagged) {
            json.writeEndObject();
        }
    }

    private static void scalar(JsonGenerator json, Node node) throws IOException {
        Object value = node.value();
        if (value == null) {
            json.writeNull();
        } else if (node.field().type().isWholeNumber() || (value instanceof Float number && Float.isFinite(number))) {
            json.writeNumber(node.text());
        } else {
            json.writeString(node.text());
        }
    }
}
