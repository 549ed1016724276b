package aiprof.cli.validate;

import aiprof.cli.common.Terminal;
import aiprof.cli.findings.CiRun;
import aiprof.cli.findings.GithubReport;
import aiprof.cli.findings.GitlabReport;
import aiprof.cli.findings.JsonReport;
import aiprof.cli.findings.JunitReport;
import aiprof.cli.findings.SarifReport;
import aiprof.cli.findings.TextReport;
import aiprof.validators.finding.Gate;
import aiprof.validators.finding.Report;
import java.io.PrintWriter;

/** The output formats of a validation report. */
enum Format {
    TEXT,
    JSON,
    SARIF,
    GITHUB,
    GITLAB,
    JUNIT;

    void print(Terminal terminal, Report report, Gate gate) {
        PrintWriter out = terminal.out();
        CiRun run = CiRun.of(report, gate, terminal.environment());
        switch (this) {
            case TEXT -> TextReport.print(out, report, terminal.paint(), gate.requireChecked());
            case JSON -> JsonReport.print(out, report);
            case SARIF -> SarifReport.print(out, run);
            case GITHUB -> GithubReport.print(out, run);
            case GITLAB -> GitlabReport.print(out, run);
            case JUNIT -> JunitReport.print(out, run);
        }
        out.flush();
    }
}
