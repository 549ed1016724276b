package aiprof.cli.report.findings;

import aiprof.cli.report.JsonObject;
import aiprof.cli.report.JsonPrinter;
import aiprof.model.source.Fix;
import aiprof.model.source.NotCheckedItem;
import aiprof.model.source.RelatedLocation;
import aiprof.model.source.SourceRange;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.FindingHiddenReason;
import aiprof.validators.finding.Severity;
import aiprof.validators.finding.ValidationReport;
import java.io.PrintWriter;
import java.util.stream.Stream;

/** A report as {@code schemas/validate.schema.json} describes it. */
public final class JsonFindingsReport {
    private static final int SCHEMA_VERSION = 1;

    private JsonFindingsReport() {}

    public static void print(PrintWriter out, ValidationReport report) {
        JsonObject root = JsonObject.of("schemaVersion", SCHEMA_VERSION)
                .with("findings", report.findings().stream().map(JsonFindingsReport::finding))
                .with("notChecked", report.notChecked().stream().map(JsonFindingsReport::gap))
                .with("summary", summary(report));
        JsonPrinter.print(out, root);
    }

    private static JsonObject summary(ValidationReport report) {
        JsonObject summary = JsonObject.of("files", report.files())
                .with("errors", report.count(Severity.ERROR))
                .with("warnings", report.count(Severity.WARNING))
                .with("notes", report.count(Severity.NOTE))
                .with("passedOver", report.passedOver());
        for (FindingHiddenReason reason : FindingHiddenReason.values()) {
            summary.with(reason.label(), report.count(reason));
        }
        return summary;
    }

    private static JsonObject finding(Finding finding) {
        JsonObject object = JsonObject.of("rule", finding.rule())
                .with("severity", finding.severity())
                .with("message", finding.message());
        addPlace(object, finding.origin())
                .with("resource", finding.resource())
                .withUnlessEmpty("profile", finding.profile())
                .with("field", finding.field())
                .withUnlessEmpty("value", finding.value())
                .withUnlessEmpty("help", finding.help())
                .with("crash", finding.crash())
                .with("related", finding.related().stream().map(JsonFindingsReport::related));
        Fix fix = finding.fix();
        return fix == null ? object : object.with("fix", fix(fix));
    }

    private static JsonObject related(RelatedLocation location) {
        return addPlace(new JsonObject(), location.origin()).with("message", location.text());
    }

    private static JsonObject gap(NotCheckedItem gap) {
        return addPlace(new JsonObject(), gap.origin()).with("reason", gap.reason());
    }

    private static JsonObject fix(Fix fix) {
        Stream<JsonObject> edits = fix.edits().stream()
                .map(edit -> addPlace(new JsonObject(), new SourceRange(fix.file(), edit.start(), edit.end()))
                        .with("replacement", edit.replacement()));
        return JsonObject.of("title", fix.title()).with("safe", fix.safe()).with("edits", edits);
    }

    private static JsonObject addPlace(JsonObject object, SourceRange range) {
        object.at(range);
        if (range.hasLine()) {
            LineColumnRange span = LineColumnRange.of(range);
            object.with("column", span.column()).with("endLine", span.endLine()).with("endColumn", span.endColumn());
        }
        return object;
    }
}
