package aiprof.cli.command.diff;

import aiprof.cli.report.JsonPrinter;
import aiprof.model.authoring.diff.ModDiff;
import aiprof.model.authoring.diff.ResourceDiff;
import aiprof.model.source.NotCheckedItem;
import aiprof.model.source.SourceRange;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.model.workspace.input.InputFile;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Optional;

/** The differences as {@code schemas/diff.schema.json} describes them. */
final class DiffJson {
    private static final int SCHEMA_VERSION = 1;

    private DiffJson() {}

    static void print(PrintWriter out, ModDiff diff, Optional<BalanceReport> balance) {
        JsonPrinter.print(out, json -> {
            json.writeStartObject();
            json.writeNumberField("schemaVersion", SCHEMA_VERSION);
            json.writeArrayFieldStart("changes");
            for (ResourceDiff resource : diff.resources()) {
                for (DiffLine line : DiffLine.of(resource)) {
                    write(json, resource.entry(), line);
                }
            }
            json.writeEndArray();
            json.writeArrayFieldStart("notChecked");
            for (NotCheckedItem entry : diff.notChecked()) {
                json.writeStartObject();
                writePlace(json, entry.origin(), "reason", entry.reason());
            }
            json.writeEndArray();
            if (balance.isPresent()) {
                balance.get().write(json);
            }
            json.writeEndObject();
        });
    }

    private static void write(JsonGenerator json, WorkspaceEntry resource, DiffLine line) throws IOException {
        json.writeStartObject();
        json.writeStringField("change", line.type().label());
        json.writeStringField("resource", resource.name());
        if (resource.level() != InputFile.NO_LEVEL) {
            json.writeNumberField("level", resource.level());
        }
        json.writeStringField("profile", line.profile());
        json.writeStringField("field", line.field());
        write(json, "old", line.before());
        write(json, "new", line.after());
        json.writeEndObject();
    }

    private static void write(JsonGenerator json, String name, Optional<DiffLine.Version> version) throws IOException {
        if (version.isPresent()) {
            json.writeObjectFieldStart(name);
            writePlace(json, version.get().origin(), "value", version.get().value());
        }
    }

    /** Writes a text field, the file and the line, and closes the current JSON object. */
    private static void writePlace(JsonGenerator json, SourceRange range, String name, String text) throws IOException {
        json.writeStringField(name, text);
        json.writeStringField("file", range.file().path());
        if (range.hasLine()) {
            json.writeNumberField("line", range.line());
        }
        json.writeEndObject();
    }
}
