package aiprof.cli.report.findings;

import aiprof.cli.report.ControlCharacterEscaper;
import aiprof.cli.report.JsonPrinter;
import aiprof.cli.report.ReleaseVersion;
import aiprof.model.source.Fix;
import aiprof.model.source.NotCheckedItem;
import aiprof.model.source.RelatedLocation;
import aiprof.model.source.SourceRange;
import aiprof.model.source.TextEdit;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.FindingIdentity;
import aiprof.validators.rule.RulePage;
import aiprof.validators.rules.RuleCatalog;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** A report as SARIF 2.1.0, with each rule's page as its help. */
public final class SarifReport {
    private static final String SCHEMA =
            "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
    private static final String SOURCE_ROOT = "%SRCROOT%";

    private final CiFindings run;
    private final JsonGenerator json;
    private final List<String> rules;

    private SarifReport(CiFindings run, JsonGenerator json) {
        this.run = run;
        this.json = json;
        this.rules = run.report().findings().stream()
                .map(Finding::rule)
                .distinct()
                .sorted()
                .toList();
    }

    public static void print(PrintWriter out, CiFindings run) {
        JsonPrinter.print(out, json -> new SarifReport(run, json).write());
    }

    private void write() throws IOException {
        json.writeStartObject();
        json.writeStringField("$schema", SCHEMA);
        json.writeStringField("version", "2.1.0");
        json.writeArrayFieldStart("runs");
        json.writeStartObject();
        writeTool();
        json.writeStringField("columnKind", "utf16CodeUnits");
        json.writeArrayFieldStart("results");
        for (CiFindings.Item item : run.items()) {
            writeResult(item);
        }
        json.writeEndArray();
        writeInvocation();
        json.writeEndObject();
        json.writeEndArray();
        json.writeEndObject();
    }

    private void writeTool() throws IOException {
        json.writeObjectFieldStart("tool");
        json.writeObjectFieldStart("driver");
        json.writeStringField("name", "aiprof");
        json.writeStringField("version", ReleaseVersion.version());
        json.writeArrayFieldStart("rules");
        for (String rule : rules) {
            writeRule(RuleCatalog.page(rule));
        }
        json.writeEndArray();
        json.writeEndObject();
        json.writeEndObject();
    }

    private void writeRule(RulePage page) throws IOException {
        json.writeStartObject();
        json.writeStringField("id", page.id());
        writeText("shortDescription", page.summary().replace("`", ""));
        writeText(
                "fullDescription",
                page.explanation().replace("`", "").split("\n\n", 2)[0].replace('\n', ' '));
        json.writeObjectFieldStart("help");
        json.writeStringField(
                "text", literal(page.summary() + "\n\n" + page.explanation()).replace("`", ""));
        json.writeStringField("markdown", page.help());
        json.writeEndObject();
        json.writeObjectFieldStart("defaultConfiguration");
        json.writeStringField("level", page.severity().label());
        json.writeEndObject();
        json.writeEndObject();
    }

    private void writeResult(CiFindings.Item item) throws IOException {
        Finding finding = item.finding();
        json.writeStartObject();
        json.writeStringField("ruleId", finding.rule());
        json.writeNumberField("ruleIndex", rules.indexOf(finding.rule()));
        json.writeStringField("level", finding.severity().label());
        writeText("message", ControlCharacterEscaper.of(item.description()));
        writeLocations(item.spot(), FindingIdentity.of(finding).element());
        writeRelated(finding.related());
        json.writeObjectFieldStart("partialFingerprints");
        json.writeStringField("aiprof/v1", item.fingerprint());
        json.writeEndObject();
        Fix fix = finding.fix();
        if (fix != null && run.spot(SourceRange.startOf(fix.file())).span().isPresent()) {
            writeFix(fix);
        }
        json.writeEndObject();
    }

    private void writeRelated(List<RelatedLocation> locations) throws IOException {
        json.writeArrayFieldStart("relatedLocations");
        for (int i = 0; i < locations.size(); i++) {
            json.writeStartObject();
            json.writeNumberField("id", i + 1);
            writePhysical(run.spot(locations.get(i).origin()));
            writeText("message", ControlCharacterEscaper.of(locations.get(i).text()));
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void writeFix(Fix fix) throws IOException {
        json.writeArrayFieldStart("fixes");
        json.writeStartObject();
        writeText("description", ControlCharacterEscaper.of(fix.title()));
        json.writeArrayFieldStart("artifactChanges");
        json.writeStartObject();
        writeArtifact(run.spot(SourceRange.startOf(fix.file())));
        json.writeArrayFieldStart("replacements");
        for (TextEdit edit : fix.edits()) {
            json.writeStartObject();
            writeRegion("deletedRegion", LineColumnRange.of(new SourceRange(fix.file(), edit.start(), edit.end())));
            json.writeObjectFieldStart("insertedContent");
            json.writeStringField("text", edit.replacement());
            json.writeEndObject();
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
        json.writeEndArray();
        json.writeObjectFieldStart("properties");
        json.writeBooleanField("safe", fix.safe());
        json.writeEndObject();
        json.writeEndObject();
        json.writeEndArray();
    }

    private void writeInvocation() throws IOException {
        json.writeArrayFieldStart("invocations");
        json.writeStartObject();
        json.writeBooleanField("executionSuccessful", true);
        json.writeArrayFieldStart("toolExecutionNotifications");
        for (NotCheckedItem gap : run.report().notChecked()) {
            json.writeStartObject();
            json.writeStringField("level", run.gate().fails(gap) ? "warning" : "note");
            writeText("message", ControlCharacterEscaper.of("Not checked: " + gap.reason()));
            writeLocations(run.spot(gap.origin()), "");
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
        json.writeEndArray();
    }

    private void writeLocations(CiFindings.Spot spot, String element) throws IOException {
        json.writeArrayFieldStart("locations");
        json.writeStartObject();
        writePhysical(spot);
        if (!element.isEmpty()) {
            json.writeArrayFieldStart("logicalLocations");
            json.writeStartObject();
            json.writeStringField("fullyQualifiedName", element);
            json.writeStringField("kind", "element");
            json.writeEndObject();
            json.writeEndArray();
        }
        json.writeEndObject();
        json.writeEndArray();
    }

    private void writePhysical(CiFindings.Spot spot) throws IOException {
        json.writeObjectFieldStart("physicalLocation");
        writeArtifact(spot);
        if (spot.span().isPresent()) {
            writeRegion("region", spot.span().get());
        }
        json.writeEndObject();
    }

    private void writeArtifact(CiFindings.Spot spot) throws IOException {
        Path path = Path.of(spot.path());
        json.writeObjectFieldStart("artifactLocation");
        if (path.isAbsolute()) {
            json.writeStringField("uri", path.toUri().toASCIIString());
        } else {
            json.writeStringField(
                    "uri",
                    URLEncoder.encode(spot.path(), StandardCharsets.UTF_8)
                            .replace("+", "%20")
                            .replace("%2F", "/"));
            json.writeStringField("uriBaseId", SOURCE_ROOT);
        }
        json.writeEndObject();
    }

    private void writeRegion(String name, LineColumnRange range) throws IOException {
        json.writeObjectFieldStart(name);
        json.writeNumberField("startLine", range.line());
        json.writeNumberField("startColumn", range.column());
        json.writeNumberField("endLine", range.endLine());
        json.writeNumberField("endColumn", range.endColumn());
        json.writeEndObject();
    }

    private void writeText(String name, String text) throws IOException {
        json.writeObjectFieldStart(name);
        json.writeStringField("text", literal(text));
        json.writeEndObject();
    }

    /** In a SARIF message, braces mark placeholders, and {@code [text](target)} is a link. */
    private static String literal(String text) {
        String unlinked = text.contains("](") ? text.replaceAll("[\\\\\\[\\]]", "\\\\$0") : text;
        return unlinked.replace("{", "{{").replace("}", "}}");
    }
}
