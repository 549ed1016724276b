package aiprof.cli.report.findings;

import aiprof.cli.report.JsonPrinter;
import aiprof.model.source.Fix;
import aiprof.model.source.NotCheckedItem;
import aiprof.model.source.RelatedLocation;
import aiprof.model.source.SourceRange;
import aiprof.model.source.TextEdit;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.HiddenReason;
import aiprof.validators.finding.Severity;
import aiprof.validators.finding.ValidationReport;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;

/** A report as {@code schemas/validate.schema.json} describes it. */
public final class JsonFindingsReport {
    private static final int SCHEMA_VERSION = 1;

    private final JsonGenerator json;

    private JsonFindingsReport(JsonGenerator json) {
        this.json = json;
    }

    public static void print(PrintWriter out, ValidationReport report) {
        JsonPrinter.print(out, json -> new JsonFindingsReport(json).write(report));
    }

    private void write(ValidationReport report) throws IOException {
        json.writeStartObject();
        json.writeNumberField("schemaVersion", SCHEMA_VERSION);
        json.writeArrayFieldStart("findings");
        for (Finding finding : report.findings()) {
            write(finding);
        }
        json.writeEndArray();
        json.writeArrayFieldStart("notChecked");
        for (NotCheckedItem entry : report.notChecked()) {
            writePlace(entry.origin(), "reason", entry.reason());
        }
        json.writeEndArray();
        writeSummary(report);
        json.writeEndObject();
    }

    private void writeSummary(ValidationReport report) throws IOException {
        json.writeObjectFieldStart("summary");
        json.writeNumberField("files", report.files());
        json.writeNumberField("errors", report.count(Severity.ERROR));
        json.writeNumberField("warnings", report.count(Severity.WARNING));
        json.writeNumberField("notes", report.count(Severity.NOTE));
        json.writeNumberField("passedOver", report.passedOver());
        for (HiddenReason reason : HiddenReason.values()) {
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
        for (RelatedLocation location : finding.related()) {
            writePlace(location.origin(), "message", location.text());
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
            writePlace(new SourceRange(fix.file(), edit.start(), edit.end()), "replacement", edit.replacement());
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private void writePlace(SourceRange range, String name, String text) throws IOException {
        json.writeStartObject();
        writeOrigin(range);
        json.writeStringField(name, text);
        json.writeEndObject();
    }

    private void writeOrigin(SourceRange range) throws IOException {
        json.writeStringField("file", range.file().path());
        if (range.hasLine()) {
            LineColumnRange lineColumnRange = LineColumnRange.of(range);
            json.writeNumberField("line", lineColumnRange.line());
            json.writeNumberField("column", lineColumnRange.column());
            json.writeNumberField("endLine", lineColumnRange.endLine());
            json.writeNumberField("endColumn", lineColumnRange.endColumn());
        }
    }

    private void writeUnlessEmpty(String name, String text) throws IOException {
        if (!text.isEmpty()) {
            json.writeStringField(name, text);
        }
    }
}
