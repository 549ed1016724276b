package aiprof.cli.report.findings;

import aiprof.cli.report.ControlCharacterEscaper;
import aiprof.cli.report.JsonPrinter;
import aiprof.validators.finding.Finding;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;

/** A report as GitLab's Code Quality artifact. */
public final class GitlabReport {
    private GitlabReport() {}

    public static void print(PrintWriter out, CiFindings run) {
        JsonPrinter.print(out, json -> {
            json.writeStartArray();
            for (CiFindings.Item item : run.failsOnGaps() ? run.itemsAndGaps() : run.items()) {
                write(json, item);
            }
            json.writeEndArray();
        });
    }

    private static void write(JsonGenerator json, CiFindings.Item item) throws IOException {
        json.writeStartObject();
        json.writeStringField("description", ControlCharacterEscaper.of(item.description()));
        json.writeStringField("check_name", item.finding().rule());
        json.writeStringField("fingerprint", item.fingerprint());
        json.writeStringField("severity", severity(item.finding()));
        json.writeObjectFieldStart("location");
        json.writeStringField("path", item.spot().path());
        json.writeObjectFieldStart("lines");
        json.writeNumberField(
                "begin", item.spot().span().map(LineColumnRange::line).orElse(1));
        json.writeNumberField(
                "end", item.spot().span().map(LineColumnRange::endLine).orElse(1));
        json.writeEndObject();
        json.writeEndObject();
        json.writeEndObject();
    }

    private static String severity(Finding finding) {
        return switch (finding.severity()) {
            case ERROR -> finding.crash() ? "critical" : "major";
            case WARNING -> "minor";
            case NOTE -> "info";
        };
    }
}
