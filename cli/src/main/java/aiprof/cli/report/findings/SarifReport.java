package aiprof.cli.report.findings;

import aiprof.cli.report.ControlCharacterEscaper;
import aiprof.cli.report.JsonObject;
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
import java.io.PrintWriter;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A report as SARIF 2.1.0, with each rule's page as its help. */
public final class SarifReport {
    private static final String SCHEMA =
            "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
    private static final String SOURCE_ROOT = "%SRCROOT%";

    private final CiFindings run;
    private final List<String> rules;

    private SarifReport(CiFindings run) {
        this.run = run;
        this.rules = run.report().findings().stream()
                .map(Finding::rule)
                .distinct()
                .sorted()
                .toList();
    }

    public static void print(PrintWriter out, CiFindings run) {
        JsonPrinter.print(out, new SarifReport(run).log());
    }

    private JsonObject log() {
        JsonObject driver = JsonObject.of("name", "aiprof")
                .with("version", ReleaseVersion.version())
                .with("rules", rules.stream().map(RuleCatalog::page).map(SarifReport::rule));
        JsonObject invocation = JsonObject.of("executionSuccessful", true)
                .with(
                        "toolExecutionNotifications",
                        run.report().notChecked().stream().map(this::notification));
        JsonObject onlyRun = JsonObject.of("tool", JsonObject.of("driver", driver))
                .with("columnKind", "utf16CodeUnits")
                .with("results", run.items().stream().map(this::result))
                .with("invocations", List.of(invocation));
        return JsonObject.of("$schema", SCHEMA).with("version", "2.1.0").with("runs", List.of(onlyRun));
    }

    private static JsonObject rule(RulePage page) {
        String firstParagraph = page.explanation().replace("`", "").split("\n\n", 2)[0];
        String help = literal(page.summary() + "\n\n" + page.explanation()).replace("`", "");
        return JsonObject.of("id", page.id())
                .with("shortDescription", text(page.summary().replace("`", "")))
                .with("fullDescription", text(firstParagraph.replace('\n', ' ')))
                .with("help", JsonObject.of("text", help).with("markdown", page.help()))
                .with("defaultConfiguration", JsonObject.of("level", page.severity()));
    }

    private JsonObject result(CiFindings.Item item) {
        Finding finding = item.finding();
        JsonObject result = JsonObject.of("ruleId", finding.rule())
                .with("ruleIndex", rules.indexOf(finding.rule()))
                .with("level", finding.severity())
                .with("message", message(item.description()))
                .with(
                        "locations",
                        locations(item.spot(), FindingIdentity.of(finding).element()))
                .with("relatedLocations", related(finding.related()))
                .with("partialFingerprints", JsonObject.of("aiprof/v1", item.fingerprint()));
        Fix fix = finding.fix();
        if (fix != null && run.spot(SourceRange.startOf(fix.file())).span().isPresent()) {
            result.with("fixes", List.of(fix(fix)));
        }
        return result;
    }

    private Stream<JsonObject> related(List<RelatedLocation> locations) {
        return IntStream.range(0, locations.size())
                .mapToObj(i -> JsonObject.of("id", i + 1)
                        .with(
                                "physicalLocation",
                                physical(run.spot(locations.get(i).origin())))
                        .with("message", message(locations.get(i).text())));
    }

    private JsonObject fix(Fix fix) {
        JsonObject change = JsonObject.of("artifactLocation", artifact(run.spot(SourceRange.startOf(fix.file()))))
                .with("replacements", fix.edits().stream().map(edit -> replacement(fix, edit)));
        return JsonObject.of("description", message(fix.title()))
                .with("artifactChanges", List.of(change))
                .with("properties", JsonObject.of("safe", fix.safe()));
    }

    private static JsonObject replacement(Fix fix, TextEdit edit) {
        LineColumnRange deleted = LineColumnRange.of(new SourceRange(fix.file(), edit.start(), edit.end()));
        return JsonObject.of("deletedRegion", region(deleted))
                .with("insertedContent", JsonObject.of("text", edit.replacement()));
    }

    private JsonObject notification(NotCheckedItem gap) {
        return JsonObject.of("level", run.gate().fails(gap) ? "warning" : "note")
                .with("message", message("Not checked: " + gap.reason()))
                .with("locations", locations(run.spot(gap.origin()), ""));
    }

    private static List<JsonObject> locations(CiFindings.Spot spot, String element) {
        JsonObject location = JsonObject.of("physicalLocation", physical(spot));
        if (!element.isEmpty()) {
            JsonObject logical = JsonObject.of("fullyQualifiedName", element).with("kind", "element");
            location.with("logicalLocations", List.of(logical));
        }
        return List.of(location);
    }

    private static JsonObject physical(CiFindings.Spot spot) {
        JsonObject location = JsonObject.of("artifactLocation", artifact(spot));
        spot.span().ifPresent(span -> location.with("region", region(span)));
        return location;
    }

    private static JsonObject artifact(CiFindings.Spot spot) {
        Path path = Path.of(spot.path());
        if (path.isAbsolute()) {
            return JsonObject.of("uri", path.toUri().toASCIIString());
        }
        String encoded = URLEncoder.encode(spot.path(), StandardCharsets.UTF_8);
        return JsonObject.of("uri", encoded.replace("+", "%20").replace("%2F", "/"))
                .with("uriBaseId", SOURCE_ROOT);
    }

    private static JsonObject region(LineColumnRange range) {
        return JsonObject.of("startLine", range.line())
                .with("startColumn", range.column())
                .with("endLine", range.endLine())
                .with("endColumn", range.endColumn());
    }

    private static JsonObject message(String usersText) {
        return text(ControlCharacterEscaper.of(usersText));
    }

    private static JsonObject text(String text) {
        return JsonObject.of("text", literal(text));
    }

    /** In a SARIF message, braces mark placeholders, and {@code [text](target)} is a link. */
    private static String literal(String text) {
        String unlinked = text.contains("](") ? text.replaceAll("[\\\\\\[\\]]", "\\\\$0") : text;
        return unlinked.replace("{", "{{").replace("}", "}}");
    }
}
