package aiprof.cli.command.validate;

import aiprof.cli.command.BaseGameOption;
import aiprof.cli.command.ExitCode;
import aiprof.cli.command.Subcommand;
import aiprof.cli.report.ControlCharacterEscaper;
import aiprof.cli.report.Terminal;
import aiprof.cli.report.findings.CiFindings;
import aiprof.cli.report.findings.GithubReport;
import aiprof.cli.report.findings.GitlabReport;
import aiprof.cli.report.findings.JsonFindingsReport;
import aiprof.cli.report.findings.JunitReport;
import aiprof.cli.report.findings.SarifReport;
import aiprof.cli.report.findings.TextFindingsReport;
import aiprof.model.profile.Resource;
import aiprof.model.source.UsageException;
import aiprof.validators.finding.FailureThreshold;
import aiprof.validators.finding.Severity;
import aiprof.validators.finding.ValidationReport;
import aiprof.validators.policy.Baseline;
import aiprof.validators.policy.Project;
import aiprof.validators.policy.RuleSelection;
import aiprof.validators.runner.ProjectValidator;
import aiprof.validators.runner.ValidationSession;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Finds every mistake in a mod. */
@CommandLine.Command(
        name = "validate",
        description = "Find every mistake in a mod, on its line, with the fix.",
        sortOptions = false,
        footer = {
            "",
            "Examples:",
            "  aiprof validate my-mod --base path/to/Oni",
            "  aiprof validate --fix",
            "  aiprof validate --baseline aiprof-baseline.json --format github"
        })
public final class ValidateCommand extends Subcommand {
    private static final String CLEAR_SCREEN = "\u001B[H\u001B[2J";

    @Parameters(paramLabel = "PATH", description = "Files, folders, packages or zips. Default: the current folder.")
    List<Path> paths = new ArrayList<>();

    @Mixin
    BaseGameOption base = new BaseGameOption(terminal);

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "text (default), json, sarif, github, gitlab or junit.")
    FindingsFormat format = FindingsFormat.TEXT;

    @Option(
            names = "--fail-on",
            paramLabel = "LEVEL",
            description = "Exit with 1 on an error (default), warning or note.")
    @Nullable
    Severity failOn;

    @Option(names = "--require-checked", description = "Exit with 1 if anything could not be checked, and list it all.")
    boolean requireChecked;

    @Option(
            names = "--select",
            paramLabel = "RULE",
            split = ",",
            description = "Report only these rules; with 'all', these besides the rest.")
    List<String> select = new ArrayList<>();

    @Option(names = "--ignore", paramLabel = "RULE", split = ",", description = "Do not report these rules.")
    List<String> ignore = new ArrayList<>();

    @Option(names = "--show-inherited", description = "Also show findings that the base game's own copy has.")
    boolean showInherited;

    @Option(names = "--baseline", paramLabel = "FILE", description = "Hide the findings that this file accepts.")
    @Nullable
    Path baseline;

    @Option(names = "--update-baseline", description = "Accept all present findings, by writing the baseline.")
    boolean updateBaseline;

    @Option(names = "--fix", description = "Apply the fixes that make a file say what was plainly meant.")
    boolean fix;

    @Option(
            names = "--unsafe-fixes",
            description = "With --fix or --diff: also those that change how a character fights, or guess at a name.")
    boolean unsafeFixes;

    @Option(
            names = "--diff",
            description = "Show the fixes as a patch, and write nothing. Exit with 1 if there are any.")
    boolean diff;

    @Option(names = "--watch", description = "Check again whenever a file is saved.")
    boolean watch;

    public ValidateCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        refuseClashes();
        Project project = base.project(paths);
        if (watch) {
            return watch(project);
        }
        ValidationSession session = open(project);
        if (session.workspace().files().stream().allMatch(Resource::isPassedOver)) {
            throw new UsageException("There is nothing to check: no file here holds an AI profile"
                    + (project.excludesAnything() ? ", or aiprof.toml excludes them all." : "."));
        }
        if (diff) {
            return new FixRun(terminal, session, unsafeFixes).show() ? ExitCode.GATE_FAILED : ExitCode.DONE;
        }
        boolean written = !fix || new FixRun(terminal, session, unsafeFixes).write();
        if (updateBaseline) {
            Path file = baselineOf(project).orElseThrow();
            session.accept(file, selection(project)::allows);
            terminal.err().println(ControlCharacterEscaper.of("Wrote " + file + "."));
        }
        boolean passed = report(session, project);
        return written ? (passed ? ExitCode.DONE : ExitCode.GATE_FAILED) : ExitCode.CANNOT_RUN;
    }

    private void refuseClashes() {
        refuse(unsafeFixes && !fix && !diff, "--unsafe-fixes needs --fix to apply them, or --diff to show them.");
        refuse(diff && updateBaseline, "--diff writes nothing, so it cannot go with --update-baseline.");
        refuse(
                diff && format != FindingsFormat.TEXT,
                "--diff prints a patch, so it takes no --format. The json and sarif reports hold each fix.");
        refuse(
                watch && (fix || diff || updateBaseline),
                "--watch only reports. Run --fix, --diff or --update-baseline on its own.");
    }

    private static void refuse(boolean clash, String message) {
        if (clash) {
            throw new UsageException(message);
        }
    }

    private ValidationSession open(Project project) {
        Optional<Path> file = baselineOf(project);
        refuse(
                updateBaseline && file.isEmpty(),
                "--update-baseline needs a file: add --baseline FILE, or set baseline in aiprof.toml.");
        Baseline accepted =
                file.filter(unused -> !updateBaseline).map(Baseline::read).orElse(Baseline.EMPTY);
        return new ValidationSession(
                project.loader(path -> false), new ProjectValidator(selection(project), showInherited), accepted);
    }

    private RuleSelection selection(Project project) {
        return new RuleSelection(project, select, ignore);
    }

    private Optional<Path> baselineOf(Project project) {
        return Optional.ofNullable(baseline).or(project::baseline);
    }

    /** Prints a report, and says whether it passes. */
    private boolean report(ValidationSession session, Project project) {
        FailureThreshold failureThreshold = new FailureThreshold(
                Objects.requireNonNullElse(failOn, project.failureThreshold().failOn()),
                requireChecked || project.failureThreshold().requireChecked());
        ValidationReport report = session.check();
        if (watch && terminal.interactive()) {
            terminal.out().print(CLEAR_SCREEN);
        }
        format.print(terminal, report, failureThreshold);
        return failureThreshold.passes(report);
    }

    /**
     * Runs until interrupted or until the output is closed. After an error in the settings, it prints the error and
     * waits for the next save.
     */
    private int watch(Project first) {
        try (FileWatcher watcher = new FileWatcher()) {
            Project project = first;
            ValidationSession session = null;
            Set<Path> changed = Set.of();
            while (!terminal.out().checkError()) {
                try {
                    if (session == null
                            || changed.stream().anyMatch(project::isSetBy)
                            || (baseline != null && changed.contains(Project.absolute(baseline)))) {
                        project = base.project(paths);
                        watcher.addAll(project.paths());
                        watcher.addAll(project.settingsFiles());
                        watcher.addAll(baselineOf(project).stream().toList());
                        session = open(project);
                        report(session, project);
                    } else if (session.update(Map.of(), changed)) {
                        report(session, project);
                    }
                } catch (UsageException e) {
                    if (changed.isEmpty()) {
                        throw e;
                    }
                    session = null;
                    terminal.complain(e);
                }
                changed = watcher.next();
            }
        } catch (IOException e) {
            throw new UsageException("Cannot watch for changes: " + e.getMessage() + ".", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return ExitCode.DONE;
    }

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
}
