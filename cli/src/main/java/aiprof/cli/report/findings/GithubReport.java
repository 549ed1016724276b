package aiprof.cli.report.findings;

import aiprof.cli.report.ControlCharacterEscaper;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.Severity;
import java.io.PrintWriter;
import java.util.StringJoiner;

/** A report as workflow commands, which GitHub Actions shows as annotations. */
public final class GithubReport {
    private GithubReport() {}

    public static void print(PrintWriter out, CiFindings run) {
        for (CiFindings.Item item : run.failsOnGaps() ? run.itemsAndGaps() : run.items()) {
            Finding finding = item.finding();
            StringJoiner lines = new StringJoiner("%0A").add(data(item.description()));
            finding.related().forEach(location -> lines.add(data(location.origin() + ": " + location.text())));
            String command = finding.severity() == Severity.NOTE
                    ? "notice"
                    : finding.severity().label();
            out.print("::" + command + " file=" + property(item.spot().path())
                    + item.spot().span().map(GithubReport::range).orElse("") + ",title="
                    + property("aiprof " + finding.rule()) + "::" + lines + "\n");
        }
        out.print(TextFindingsReport.summary(run.report()) + "\n");
    }

    /** GitHub takes columns only for a range within one line. */
    private static String range(LineColumnRange span) {
        String lines = ",line=" + span.line() + ",endLine=" + span.endLine();
        return span.line() == span.endLine()
                ? lines + ",col=" + span.column() + ",endColumn=" + span.endColumn()
                : lines;
    }

    private static String data(String text) {
        return ControlCharacterEscaper.of(text).replace("%", "%25");
    }

    private static String property(String text) {
        return data(text).replace(":", "%3A").replace(",", "%2C");
    }
}
