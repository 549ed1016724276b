package aiprof.cli.command.diff;

import aiprof.cli.command.BaseGameOption;
import aiprof.cli.command.ExitCode;
import aiprof.cli.command.Subcommand;
import aiprof.cli.report.ControlCharacterEscaper;
import aiprof.cli.report.MarkdownPagePrinter;
import aiprof.cli.report.Terminal;
import aiprof.cli.report.findings.FindingTextPrinter;
import aiprof.model.authoring.diff.ModDiff;
import aiprof.model.authoring.diff.UnparsedFileComparer;
import aiprof.model.profile.Resource;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.input.FileType;
import aiprof.model.workspace.input.InputFileFinder;
import aiprof.model.workspace.names.WorkspaceCache;
import aiprof.simulator.setup.FighterResolver;
import aiprof.validators.finding.Finding;
import aiprof.validators.policy.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Reports the semantic differences between two versions of a mod. */
@CommandLine.Command(
        name = "diff",
        description = "Show what changed in meaning, or write it as a patch.",
        sortOptions = false,
        customSynopsis = {"aiprof diff [OPTIONS] OLD NEW", "   or: aiprof diff [OPTIONS] --since REVISION [PATH]"},
        footer = {
            "",
            "Examples:",
            "  aiprof diff old-mod new-mod --base path/to/Oni",
            "  aiprof diff old-mod new-mod --balance --max-shift 5 --format markdown",
            "  aiprof diff --since HEAD~1 --max-easier 2 --max-harder 15",
            "  aiprof diff ONCCguard.oni ONCCguard.xml --format oni-patch"
        })
public final class DiffCommand extends Subcommand {
    private static final String BASE_CHANGED =
            "The base game differs between the versions, and only the mod's own files were compared.";

    @Parameters(index = "0", arity = "0..1", paramLabel = "OLD", description = "A file, folder, package or zip.")
    @Nullable
    Path first;

    @Parameters(index = "1", arity = "0..1", paramLabel = "NEW", description = "Its new version, in any format.")
    @Nullable
    Path second;

    @Option(
            names = "--since",
            paramLabel = "REVISION",
            description = "Take OLD from this git revision. Give one PATH, or none for the current folder.")
    @Nullable
    String since;

    @Mixin
    BaseGameOption base = new BaseGameOption(terminal);

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (default), json, markdown or oni-patch.")
    Format format = Format.TEXT;

    @Mixin
    BalanceOptions balance = new BalanceOptions();

    enum Format {
        TEXT,
        JSON,
        MARKDOWN,
        ONI_PATCH;

        @Override
        public String toString() {
            return EnglishWords.key(this);
        }
    }

    public DiffCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        if (balance.isWanted() && format == Format.ONI_PATCH) {
            throw new UsageException("A patch has no place for the balance. Give --balance another --format.");
        }
        if (since != null && second == null) {
            return compareSince(since, first == null ? Path.of(".") : first);
        }
        if (since != null || first == null || second == null) {
            throw new UsageException("Give OLD and NEW, or --since REVISION with at most one PATH.");
        }
        return compare(first, second);
    }

    /** A version that holds nothing yet, or nothing any more, is the base game as it is. */
    private int compareSince(String revision, Path path) {
        try (GitRevisionCheckout git = GitRevisionCheckout.around(path, revision)) {
            Project project = base.project(List.of(path));
            Workspace before = git.load(project);
            Workspace after = project.loader(this::mayBeTheOutput).load();
            if (!holdsProfiles(before)) {
                requireProfiles(after, path);
            }
            git.leftOut()
                    .forEach(link -> terminal.err()
                            .println(terminal.ansiColours().yellow("not compared") + ": "
                                    + ControlCharacterEscaper.of(link)
                                    + " is a link or a submodule, so what it leads to counts as new."));
            WorkspaceCache old = new WorkspaceCache(
                    List.of(path),
                    paths -> paths.equals(List.of(path))
                            ? before
                            : base.project(paths).orOverBaseOf(() -> project).load());
            return report(ModDiff.of(before, after), old, git.hadAnotherBase(project));
        }
    }

    private int compare(Path oldPath, Path newPath) {
        Project oldProject = base.project(List.of(oldPath));
        Project newProject = base.project(List.of(newPath));
        WorkspaceCache old = new WorkspaceCache(
                List.of(oldPath),
                paths -> base.project(paths)
                        .orOverBaseOf(() -> oldProject.orOverBaseOf(() -> newProject))
                        .load());
        Workspace before = requireProfiles(old.main(), oldPath);
        Workspace after = requireProfiles(
                newProject
                        .orOverBaseOf(() -> oldProject)
                        .loader(this::mayBeTheOutput)
                        .load(),
                newPath);
        boolean sameGame = UnparsedFileComparer.areSameGame(
                oldProject.orOverBaseOf(() -> newProject).base(),
                newProject.orOverBaseOf(() -> oldProject).base());
        return report(ModDiff.of(before, after.orOver(() -> before)), old, !sameGame);
    }

    private boolean mayBeTheOutput(Path path) {
        return format == Format.ONI_PATCH && InputFileFinder.isEmpty(path, FileType.PATCH);
    }

    private int report(ModDiff diff, WorkspaceCache old, boolean baseChanged) {
        if (baseChanged) {
            terminal.err().println(terminal.ansiColours().yellow("not compared") + ": " + BASE_CHANGED);
        }
        List<Finding> faults =
                Stream.concat(faultsIn(diff.before()), faultsIn(diff.after())).toList();
        // A commit cannot be corrected, and the change that repairs it must be able to pass.
        boolean compiles = since == null
                ? faults.isEmpty()
                : faultsIn(diff.after()).findAny().isEmpty();
        FindingTextPrinter.print(terminal.err(), faults, terminal.ansiColours());
        List<String> unmeasured = Stream.concat(
                        faults.stream()
                                .map(fault -> fault.origin().file().path()
                                        + " does not compile as written, so its effect is not known."),
                        baseChanged ? Stream.of(BASE_CHANGED) : Stream.empty())
                .distinct()
                .toList();
        Optional<BalanceReport> shifts = balance.isWanted()
                ? balance.run(diff, new FighterResolver(old), unmeasured, compiles, terminal)
                : Optional.empty();
        switch (format) {
            case TEXT -> DiffTextPrinter.print(terminal, diff, shifts);
            case JSON -> DiffJsonPrinter.print(terminal.out(), diff, shifts);
            case MARKDOWN -> MarkdownPagePrinter.print(terminal.out(), DiffPage.of(diff, shifts));
            case ONI_PATCH -> {
                if (faults.isEmpty()) {
                    DiffPatchPrinter.print(terminal, diff);
                }
            }
        }
        boolean balanced = shifts.map(report -> report.balance().passed()).orElse(!balance.isWanted());
        return (format == Format.ONI_PATCH ? faults.isEmpty() : compiles) && balanced
                ? ExitCode.DONE
                : ExitCode.GATE_FAILED;
    }

    private static boolean holdsProfiles(Workspace workspace) {
        return !workspace.files().stream().allMatch(Resource::isPassedOver);
    }

    private static Workspace requireProfiles(Workspace workspace, Path path) {
        if (!holdsProfiles(workspace)) {
            throw new UsageException("There is nothing to compare: no file in " + EnglishWords.quote(path.toString())
                    + " holds an AI profile.");
        }
        return workspace;
    }

    private static Stream<Finding> faultsIn(Workspace workspace) {
        return workspace.files().stream().flatMap(DiffCommand::faults);
    }

    /** The errors that keep a file from compiling as written, which make its comparison unreliable. */
    private static Stream<Finding> faults(Resource file) {
        return file.problems().stream()
                .filter(problem -> problem.kind().breaksImport())
                .map(problem -> Finding.of(problem, file.name()));
    }
}
