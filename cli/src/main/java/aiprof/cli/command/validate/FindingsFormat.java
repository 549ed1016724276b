package aiprof.cli.command.validate;

import aiprof.cli.report.Terminal;
import aiprof.cli.report.findings.CiFindings;
import aiprof.cli.report.findings.GithubReport;
import aiprof.cli.report.findings.GitlabReport;
import aiprof.cli.report.findings.JsonFindingsReport;
import aiprof.cli.report.findings.JunitReport;
import aiprof.cli.report.findings.SarifReport;
import aiprof.cli.report.findings.TextFindingsReport;
import aiprof.validators.finding.FailureThreshold;
import aiprof.validators.finding.ValidationReport;
import java.io.PrintWriter;

/** The output formats of a validation report. */
enum FindingsFormat {
    TEXT,
    JSON,
    SARIF,
    GITHUB,
    GITLAB,
    JUNIT;

    void print(Terminal terminal, ValidationReport report, FailureThreshold failureThreshold) {
        PrintWriter out = terminal.out();
        CiFindings run = CiFindings.of(report, failureThreshold, terminal.environment());
        switch (this) {
            case TEXT ->
                TextFindingsReport.print(out, report, terminal.ansiColours(), failureThreshold.requireChecked());
            case JSON -> JsonFindingsReport.print(out, report);
            case SARIF -> SarifReport.print(out, run);
            case GITHUB -> GithubReport.print(out, run);
            case GITLAB -> GitlabReport.print(out, run);
            case JUNIT -> JunitReport.print(out, run);
        }
        out.flush();
    }
}
