package aiprof.cli.findings;

import aiprof.cli.common.Json;
import aiprof.model.source.Fix;
import aiprof.model.source.Label;
import aiprof.model.source.NotChecked;
import aiprof.model.source.Origin;
import aiprof.model.source.TextEdit;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.Hidden;
import aiprof.validators.finding.Report;
import aiprof.validators.finding.Severity;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;

/** A report as {@code schemas/validate.schema.json} describes it. */
public final class JsonReport {
    private static final int SCHEMA_VERSION = 1;

    private final JsonGenerator json;

    private JsonReport(JsonGenerator json) {
        this.json = json;
    }

    public static void print(PrintWriter out, Report report) {
        Json.print(out, json -> new JsonReport(json).write(report));
    }

    private void write(Report report) throws IOException {
        json.writeStartObject();
        json.writeNumberField("schemaVersion", SCHEMA_VERSION);
        json.writeArrayFieldStart("findings");
        for (Finding finding : report.findings()) {
            write(finding);
        }
        json.writeEndArray();
        json.writeArrayFieldStart("notChecked");
        for (NotChecked entry : report.notChecked()) {
            writePlace(entry.origin(), "reason", entry.reason());
        }
        json.writeEndArray();
        writeSummary(report);
        json.writeEndObject();
    }

    private void writeSummary(Report report) throws IOException {
        json.writeObjectFieldStart("summary");
        json.writeNumberField("files", report.files());
        json.writeNumberField("errors", report.count(Severity.ERROR));
        json.writeNumberField("warnings", report.count(Severity.WARNING));
        json.writeNumberField("notes", report.count(Severity.NOTE));
        json.writeNumberField("passedOver", report.passedOver());
        for (Hidden reason : Hidden.values()) {
            json.writeNumberField(reason.label(), report.count(reason));
        }
        json.writeEndObject();
    }

    private void write(Finding finding) throws IOException {
        json.writeStartObject();
        json.writeStringField("rule", finding.rule());
        json.writeStringField("severity", finding.severity().label());
        json.writeStringField("message", finding.message());
        writeOrigin(finding.origin());
        json.writeStringField("resource", finding.resource());
        writeUnlessEmpty("profile", finding.profile());
        json.writeStringField("field", finding.field());
        writeUnlessEmpty("value", finding.value());
        writeUnlessEmpty("help", finding.help());
        json.writeBooleanField("crash", finding.crash());
        json.writeArrayFieldStart("related");
        for (Label label : finding.related()) {
            writePlace(label.origin(), "message", label.text());
        }
        json.writeEndArray();
        Fix fix = finding.fix();
        if (fix != null) {
            write(fix);
        }
        json.writeEndObject();
    }

    private void write(Fix fix) throws IOException {
        json.writeObjectFieldStart("fix");
        json.writeStringField("title", fix.title());
        json.writeBooleanField("safe", fix.safe());
        json.writeArrayFieldStart("edits");
        for (TextEdit edit : fix.edits()) {
            writePlace(new Origin(fix.file(), edit.start(), edit.end()), "replacement", edit.replacement());
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private void writePlace(Origin origin, String name, String text) throws IOException {
        json.writeStartObject();
        writeOrigin(origin);
        json.writeStringField(name, text);
        json.writeEndObject();
    }

    private void writeOrigin(Origin origin) throws IOException {
        json.writeStringField("file", origin.file().path());
        if (origin.hasLine()) {
            Span span = Span.of(origin);
            json.writeNumberField("line", span.line());
            json.writeNumberField("column", span.column());
            json.writeNumberField("endLine", span.endLine());
            json.writeNumberField("endColumn", span.endColumn());
        }
    }

    private void writeUnlessEmpty(String name, String text) throws IOException {
        if (!text.isEmpty()) {
            json.writeStringField(name, text);
        }
    }
}
