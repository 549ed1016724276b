package aiprof.cli.command.show;

import aiprof.cli.report.JsonPrinter;
import aiprof.model.authoring.describe.DescriptionSection;
import aiprof.model.authoring.describe.ProfileDescription;
import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.source.SourceRange;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.names.CatalogEntry;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;

/** The JSON of {@code show}. */
final class ShowJson {
    private ShowJson() {}

    /** Writes a profile's JSON fields other than those that identify it. */
    private interface Details {
        void write(JsonGenerator json, CatalogEntry entry) throws IOException;
    }

    static void printList(PrintWriter out, List<CatalogEntry> profiles) {
        print(out, profiles, (json, entry) -> {});
    }

    static void printProfiles(PrintWriter out, List<CatalogEntry> profiles, Workspace workspace) {
        print(out, profiles, (json, entry) -> {
            json.writeFieldName("fields");
            value(json, entry.instance().profile().node());
            json.writeArrayFieldStart("sections");
            for (DescriptionSection section : ProfileDescription.of(entry.instance(), workspace)) {
                section(json, section);
            }
            json.writeEndArray();
        });
    }

    private static void print(PrintWriter out, List<CatalogEntry> profiles, Details details) {
        JsonPrinter.print(out, json -> {
            json.writeStartObject();
            json.writeNumberField("schemaVersion", 1);
            json.writeArrayFieldStart("profiles");
            for (CatalogEntry entry : profiles) {
                SourceRange sourceRange = entry.instance().node().sourceRange();
                json.writeStartObject();
                json.writeStringField("kind", entry.kind().name());
                json.writeStringField("name", entry.name());
                if (entry.number().isPresent()) {
                    json.writeNumberField("id", entry.number().getAsInt());
                }
                json.writeStringField("file", sourceRange.file().path());
                if (sourceRange.hasLine()) {
                    json.writeNumberField("line", sourceRange.line());
                }
                details.write(json, entry);
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
        });
    }

    private static void section(JsonGenerator json, DescriptionSection section) throws IOException {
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

    private static void value(JsonGenerator json, FieldNode node) throws IOException {
        Field field = node.field();
        switch (field.shape()) {
            case LIST -> {
                json.writeStartArray();
                for (FieldNode item : node.children()) {
                    item(json, item, field.children().size() > 1);
                }
                json.writeEndArray();
            }
            case GROUP -> {
                json.writeStartObject();
                for (FieldNode child :
                        node.children().stream().filter(FieldNode::isPresent).toList()) {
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
    private static void item(JsonGenerator json, FieldNode item, boolean tagged) throws IOException {
        if (tagged) {
            json.writeStartObject();
            json.writeFieldName(item.field().tag());
        }
        value(json, item);
        if (tagged) {
            json.writeEndObject();
        }
    }

    private static void scalar(JsonGenerator json, FieldNode node) throws IOException {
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
