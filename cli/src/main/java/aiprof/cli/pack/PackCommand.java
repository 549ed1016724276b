package aiprof.cli.pack;

import aiprof.cli.common.BaseOption;
import aiprof.cli.common.Command;
import aiprof.cli.common.Exit;
import aiprof.cli.common.PlainText;
import aiprof.cli.common.Terminal;
import aiprof.cli.findings.TextReport;
import aiprof.model.pack.Extras;
import aiprof.model.pack.PackageOutput;
import aiprof.model.pack.PackagePlan;
import aiprof.model.pack.PackedFile;
import aiprof.model.source.SourceFile;
import aiprof.model.source.UsageException;
import aiprof.model.source.Words;
import aiprof.model.workspace.Workspace;
import aiprof.validators.config.Project;
import aiprof.validators.finding.Report;
import aiprof.validators.finding.Severity;
import aiprof.validators.review.Session;
import aiprof.validators.rule.Reporter;
import aiprof.validators.rule.Rule;
import aiprof.validators.rules.packages.StaleBinary;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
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
public final class PackCommand extends Command {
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
    BaseOption base;

    @Option(
            names = "--whole",
            description = "Ship whole files in place of patches. They replace the game's, and other mods'.")
    boolean whole;

    public PackCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        PackageOutput destination = new PackageOutput(output);
        if (Project.absolute(mod).startsWith(Project.absolute(output))) {
            throw new UsageException("The package would replace the mod's own sources. Give -o another place.");
        }
        Session session = base.session(Project.of(List.of(mod)), this::isNoSource);
        Report report = session.check();
        if (report.hasAtLeast(Severity.ERROR)) {
            TextReport.print(terminal.out(), report, terminal.paint());
            terminal.err().println("Nothing was packed. Fix the errors first.");
            return Exit.GATE_FAILED;
        }
        PackagePlan plan =
                PackagePlan.of(session.workspace(), mod, destination.name(), !whole, stale(session.workspace()));
        destination.write(plan.files());
        if (!report.findings().isEmpty() || !report.notChecked().isEmpty()) {
            TextReport.print(terminal.out(), report, terminal.paint());
            terminal.out().println();
        }
        summarize(plan);
        warn(session.workspace(), destination.name());
        return Exit.DONE;
    }

    /** Runs the {@code stale-binary} rule directly, since the mod's settings may have turned it off. */
    private static Set<SourceFile> stale(Workspace workspace) {
        Rule rule = new StaleBinary();
        Reporter reporter = new Reporter(rule.id());
        rule.check(workspace, reporter);
        return reporter.findings().stream()
                .map(finding -> finding.origin().file())
                .collect(Collectors.toSet());
    }

    private boolean isNoSource(Path path) {
        return path.toString().toLowerCase(Locale.ROOT).endsWith(".zip")
                || PackageOutput.isPacked(path)
                || Extras.isCopiedWhole(path, mod);
    }

    private void summarize(PackagePlan plan) {
        for (PackedFile file : plan.files()) {
            terminal.out()
                    .printf(
                            Locale.ROOT,
                            "  %-9s %s%n",
                            file.making().name().toLowerCase(Locale.ROOT),
                            PlainText.of(file.path()));
            if (!file.remark().isEmpty()) {
                terminal.out().println(" ".repeat(12) + PlainText.of(file.remark()));
            }
        }
        plan.remarks().forEach(remark -> terminal.out().println(PlainText.of(remark)));
        String left = plan.unchanged() == 0
                ? ""
                : " Left out " + Words.count(plan.unchanged(), "resource") + " that the mod does not change.";
        terminal.out()
                .println("Packed " + Words.count(plan.files().size(), "file") + " into "
                        + PlainText.of(output.toString()) + "." + left);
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
                            PlainText.of(Words.quote(name))
                                    + " is no name for a package. The installer needs five digits and then a name without spaces, such as 23500MyMod.");
        }
    }
}
