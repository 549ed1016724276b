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
import aiprof.model.authoring.pack.PackageWriter;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.source.NotCheckedItem;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.input.FileType;
import aiprof.model.workspace.input.InputFile;
import aiprof.model.workspace.input.InputFileFinder;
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
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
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
        if (watch) {
            return watch();
        }
        Project project = base.project(paths);
        Map<Project, ValidationSession> sessions = open(project);
        requireProfiles(sessions, project);
        boolean fixable = false;
        boolean written = true;
        for (Map.Entry<Project, ValidationSession> part : sessions.entrySet()) {
            ValidationSession session = part.getValue();
            if (diff) {
                fixable |= new FixOptionRunner(terminal, session, unsafeFixes).show();
            } else if (fix) {
                written &= new FixOptionRunner(terminal, session, unsafeFixes).write(part.getKey());
            }
            if (updateBaseline) {
                session.accept(part.getKey(), Optional.ofNullable(baseline), selection(part.getKey())::allows);
            }
        }
        if (diff) {
            return fixable ? ExitCode.GATE_FAILED : ExitCode.DONE;
        }
        if (updateBaseline) {
            baselinesOf(project)
                    .forEach(file -> terminal.err().println(ControlCharacterEscaper.of("Wrote " + file + ".")));
        }
        boolean passed = print(check(sessions, project), project);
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

    /** One session for each base game that the mods name. */
    private Map<Project, ValidationSession> open(Project project) {
        refuse(
                updateBaseline && baselinesOf(project).isEmpty(),
                "--update-baseline needs a file: add --baseline FILE, or set baseline in aiprof.toml.");
        project.packed()
                .forEach(packed -> terminal.err()
                        .println(terminal.ansiColours().cyan("note") + ": "
                                + ControlCharacterEscaper.of("Left out " + packed.normalize()
                                        + ", which 'aiprof pack' wrote. Name it to check it.")));
        Map<Project, ValidationSession> sessions = new LinkedHashMap<>();
        for (Project part : project.byBaseGame()) {
            Baseline accepted = updateBaseline ? Baseline.EMPTY : Baseline.read(part, Optional.ofNullable(baseline));
            sessions.put(
                    part,
                    new ValidationSession(
                            part.loader(this::mayBeTheReport),
                            new ProjectValidator(selection(part), showInherited),
                            accepted));
        }
        return sessions;
    }

    private boolean mayBeTheReport(Path path) {
        return format == FindingsFormat.JUNIT
                && InputFileFinder.isEmpty(path, FileType.XML)
                && ProfileKind.ofResource(InputFile.onDisk(InputFileFinder.display(path), path, false)
                                .baseName())
                        .isEmpty();
    }

    private static void requireProfiles(Map<Project, ValidationSession> sessions, Project project) {
        refuse(
                sessions.values().stream()
                        .flatMap(session -> session.workspace().files().stream())
                        .allMatch(Resource::isPassedOver),
                "There is nothing to check: no file here holds an AI profile or a script"
                        + (project.excludesAnything() ? ", or aiprof.toml excludes them all." : "."));
    }

    private RuleSelection selection(Project project) {
        return new RuleSelection(project, select, ignore);
    }

    private List<Path> baselinesOf(Project project) {
        return Baseline.filesOf(project, Optional.ofNullable(baseline));
    }

    private ValidationReport check(Map<Project, ValidationSession> sessions, Project project) {
        return sessions.values().stream()
                .map(ValidationSession::check)
                .reduce(ValidationReport::plus)
                .orElseThrow()
                .plus(new ValidationReport(List.of(), editedPackages(project), 0, 0, Map.of()));
    }

    /** Prints a report, and says whether it passes. */
    private boolean print(ValidationReport report, Project project) {
        FailureThreshold threshold = project.failureThreshold(Optional.ofNullable(failOn), requireChecked);
        if (watch && terminal.interactive()) {
            terminal.out().print(CLEAR_SCREEN);
        }
        format.print(terminal, report, threshold);
        return threshold.passes(report);
    }

    /** A package that {@code pack} wrote is left out, but no source accounts for an edit made in it afterwards. */
    private static List<NotCheckedItem> editedPackages(Project project) {
        return project.packed().stream()
                .flatMap(
                        packed -> PackageWriter.editedFileOf(packed).stream()
                                .map(
                                        file -> new NotCheckedItem(
                                                SourceRange.startOf(SourceFile.withoutText(
                                                        InputFileFinder.display(packed.resolve(file)))),
                                                "This file was changed in a package that 'aiprof pack' wrote. Make the change in the sources, or delete the package's .aiprof-pack to make it a source.")))
                .toList();
    }

    /**
     * Runs until interrupted or until the output is closed. After an error in the settings, or while a path is gone,
     * it prints the error and waits for the next change.
     */
    private int watch() {
        Project project = base.project(paths);
        try (FileWatcher watcher = new FileWatcher()) {
            Map<Project, ValidationSession> sessions = Map.of();
            Set<Path> changed = Set.of();
            ValidationReport shown = new ValidationReport(List.of(), List.of(), 0, 0, Map.of());
            while (!terminal.out().checkError()) {
                requireCurrentFolder(project);
                try {
                    boolean reopen = sessions.isEmpty() || changesSettings(changed, project);
                    if (reopen) {
                        project = base.project(paths);
                        watcher.watch(Stream.of(project.paths(), project.settingsFiles(), baselinesOf(project))
                                .flatMap(List::stream)
                                .toList());
                        sessions = open(project);
                    }
                    boolean edited = reopen || update(sessions.values(), changed);
                    requireProfiles(sessions, project);
                    // Rules also look for files that aiprof does not read, such as the models that animations import.
                    ValidationReport report = check(sessions, project);
                    if (edited || !report.saysTheSameAs(shown)) {
                        print(report, project);
                        shown = report;
                    }
                } catch (UsageException e) {
                    if (changed.isEmpty() && sessions.isEmpty()) {
                        throw e;
                    }
                    sessions = Map.of();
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

    private boolean changesSettings(Set<Path> changed, Project project) {
        return changed.stream().anyMatch(project::isSetBy)
                || (baseline != null && changed.contains(Project.absolute(baseline)));
    }

    /** Whether the changes concern any of the sessions. */
    private static boolean update(Collection<ValidationSession> sessions, Set<Path> changed) {
        boolean concerned = false;
        for (ValidationSession session : sessions) {
            concerned |= session.update(Map.of(), changed);
        }
        return concerned;
    }

    /** A relative path would go on leading to the old files, which are no longer watched. */
    private static void requireCurrentFolder(Project project) throws IOException {
        Path current = Path.of(".");
        refuse(
                !project.paths().stream().allMatch(Path::isAbsolute)
                        && !(Files.exists(Project.absolute(current))
                                && Files.isSameFile(current, Project.absolute(current))),
                "The current folder was moved or replaced. Change to it again, and restart --watch.");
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
                case TEXT -> TextFindingsReport.print(out, report, terminal.ansiColours(), run.failsOnGaps());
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
