package aiprof.cli.report.findings;

import aiprof.cli.report.ControlCharacterEscaper;
import aiprof.cli.report.JsonObject;
import aiprof.cli.report.JsonPrinter;
import aiprof.cli.report.RecordJsonWriter;
import aiprof.validators.finding.Finding;
import java.io.PrintWriter;
import java.util.List;

/** A report as GitLab's Code Quality artifact. */
public final class GitlabReport {
    private GitlabReport() {}

    public static void print(PrintWriter out, CiFindings run) {
        List<CiFindings.Item> items = run.failsOnGaps() ? run.itemsAndGaps() : run.items();
        JsonPrinter.print(
                out, json -> RecordJsonWriter.write(json, items.stream().map(GitlabReport::issue)));
    }

    private static JsonObject issue(CiFindings.Item item) {
        LineColumnRange span = item.spot().span().orElse(new LineColumnRange(1, 1, 1, 1));
        JsonObject lines = JsonObject.of("begin", span.line()).with("end", span.endLine());
        return JsonObject.of("description", ControlCharacterEscaper.of(item.description()))
                .with("check_name", item.finding().rule())
                .with("fingerprint", item.fingerprint())
                .with("severity", severity(item.finding()))
                .with("location", JsonObject.of("path", item.spot().path()).with("lines", lines));
    }

    private static String severity(Finding finding) {
        return switch (finding.severity()) {
            case ERROR -> finding.crash() ? "critical" : "major";
            case WARNING -> "minor";
            case NOTE -> "info";
        };
    }
}
