package aiprof.cli.validate;

import aiprof.cli.common.BaseOption;
import aiprof.cli.common.Command;
import aiprof.cli.common.Exit;
import aiprof.cli.common.Terminal;
import aiprof.cli.findings.JsonReport;
import aiprof.cli.findings.TextReport;
import aiprof.model.source.UsageException;
import aiprof.validators.Validator;
import aiprof.validators.finding.Report;
import aiprof.validators.finding.Severity;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Finds every mistake in a mod. */
@CommandLine.Command(
        name = "validate",
        description = "Find every mistake in a mod, on its line, with the fix.",
        footer = {"", "Example:", "  aiprof validate my-mod --base path/to/Oni"})
public final class ValidateCommand extends Command {
    @Parameters(paramLabel = "PATH", description = "Files or folders. Default: the current folder.")
    List<Path> paths = new ArrayList<>();

    @Mixin
    BaseOption base;

    @Option(
            names = "--fail-on",
            paramLabel = "LEVEL",
            description = "Exit with 1 on an error (default), warning or note.")
    Severity failOn = Severity.ERROR;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (default) or json.")
    Format format = Format.TEXT;

    enum Format {
        TEXT,
        JSON
    }

    public ValidateCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        Report report = Validator.check(base.load(paths));
        if (report.files() == 0) {
            throw new UsageException("There is nothing to check: no file here holds an AI profile.");
        }
        switch (format) {
            case TEXT -> TextReport.print(terminal.out(), report, terminal.paint());
            case JSON -> JsonReport.print(terminal.out(), report);
        }
        return report.hasAtLeast(failOn) ? Exit.GATE_FAILED : Exit.DONE;
    }
}
