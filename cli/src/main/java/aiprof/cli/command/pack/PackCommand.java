package aiprof.cli.command.pack;

import aiprof.cli.command.BaseGameOption;
import aiprof.cli.command.ExitCode;
import aiprof.cli.command.Subcommand;
import aiprof.cli.report.ControlCharacterEscaper;
import aiprof.cli.report.Terminal;
import aiprof.cli.report.findings.TextFindingsReport;
import aiprof.model.authoring.pack.NonResourceFilePacker;
import aiprof.model.authoring.pack.PackagePlan;
import aiprof.model.authoring.pack.PackageWriter;
import aiprof.model.authoring.pack.PackedFile;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.SourceFile;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.Workspace;
import aiprof.validators.finding.Severity;
import aiprof.validators.finding.ValidationReport;
import aiprof.validators.policy.Project;
import aiprof.validators.runner.ValidationSession;
import aiprof.validators.runner.Validator;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Builds a package from a mod's sources. */
@CommandLine.Command(
        name = "pack",
        description =
                "Validate a mod, and build a package of it for the installer: patches for what it changes, .oni files for what is new.",
        footer = {"", "Example:", "  aiprof pack my-mod -o 23500TougherGuards.zip --base path/to/Oni"})
public final class PackCommand extends Subcommand {
    private static final Pattern INSTALLABLE = Pattern.compile("\\d{5}[^\\d\\s]\\S*");

    @Parameters(
            paramLabel = "PATH",
            arity = "0..1",
            description = "The mod's folder, or one file. Default: the current folder.")
    Path mod = Path.of(".");

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "PACKAGE",
            description = "The folder or .zip to write: five digits, then a name.")
    Path output = Path.of("");

    @Mixin
    BaseGameOption base = new BaseGameOption(terminal);

    @Option(
            names = "--whole",
            description = "Ship whole files in place of patches. They replace the game's, and other mods'.")
    boolean whole;

    public PackCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        PackageWriter destination = new PackageWriter(output);
        if (Project.absolute(mod).startsWith(Project.absolute(output))) {
            throw new UsageException("The package would replace the mod's own sources. Give -o another place.");
        }
        if (Files.isRegularFile(mod) && isNoSource(mod)) {
            throw new UsageException(EnglishWords.quote(mod.toString()) + " is a zip. Unpack it, and name its folder.");
        }
        Project project = base.project(List.of(mod));
        ValidationSession session = ValidationSession.of(project, this::isNoSource);
        ValidationReport report = session.check();
        if (!project.failureThreshold(Optional.empty(), false).passes(report)) {
            TextFindingsReport.print(terminal.out(), report, terminal.ansiColours());
            terminal.err()
                    .println(
                            report.hasAtLeast(Severity.ERROR)
                                    ? "Nothing was packed. Fix the errors first."
                                    : "Nothing was packed: the mod does not meet fail-on or require-checked in its aiprof.toml.");
            return ExitCode.GATE_FAILED;
        }
        PackagePlan plan = PackagePlan.of(
                session.workspace(), mod, destination.name(), !whole, stale(session.workspace()), project.excluded());
        destination.write(plan.files());
        if (!report.findings().isEmpty() || !report.notChecked().isEmpty()) {
            TextFindingsReport.print(terminal.out(), report, terminal.ansiColours());
            terminal.out().println();
        }
        summarize(plan);
        warn(session.workspace(), destination.name());
        return ExitCode.DONE;
    }

    /** Runs the {@code stale-binary} rule on its own, since the mod's settings may have turned it off. */
    private static Set<SourceFile> stale(Workspace workspace) {
        return new Validator("stale-binary"::equals, rule -> false)
                .findings(workspace).stream()
                        .map(finding -> finding.origin().file())
                        .collect(Collectors.toSet());
    }

    private boolean isNoSource(Path path) {
        return path.toString().toLowerCase(Locale.ROOT).endsWith(".zip")
                || NonResourceFilePacker.isCopiedUnread(path, mod);
    }

    private void summarize(PackagePlan plan) {
        for (PackedFile file : plan.files()) {
            terminal.out()
                    .printf(
                            Locale.ROOT,
                            "  %-9s %s%n",
                            file.making().name().toLowerCase(Locale.ROOT),
                            ControlCharacterEscaper.of(file.path()));
            if (!file.remark().isEmpty()) {
                terminal.out().println(" ".repeat(12) + ControlCharacterEscaper.of(file.remark()));
            }
        }
        plan.leftOut()
                .forEach((path, reason) -> terminal.out()
                        .println(ControlCharacterEscaper.of("  left out  " + path + " (" + reason + ")")));
        plan.remarks().forEach(remark -> terminal.out().println(ControlCharacterEscaper.of(remark)));
        String left = plan.unchanged() == 0
                ? ""
                : " Left out " + EnglishWords.count(plan.unchanged(), "resource") + " that the mod does not change.";
        terminal.out()
                .println("Packed " + EnglishWords.count(plan.files().size(), "file") + " into "
                        + ControlCharacterEscaper.of(output.toString()) + "." + left);
    }

    private void warn(Workspace workspace, String name) {
        if (!workspace.hasBase() && !whole) {
            terminal.err()
                    .println(
                            "With no --base, each file replaces the game's of the same name whole. Give one to ship changes as patches.");
        }
        if (!INSTALLABLE.matcher(name).matches()) {
            terminal.err()
                    .println(
                            ControlCharacterEscaper.of(EnglishWords.quote(name))
                                    + " is no name for a package. The installer needs five digits and then a name without spaces, such as 23500MyMod.");
        }
    }
}
