package aiprof.cli.command.author;

import aiprof.cli.command.BaseGameOption;
import aiprof.cli.command.ExitCode;
import aiprof.cli.command.Subcommand;
import aiprof.cli.report.ControlCharacterEscaper;
import aiprof.cli.report.Terminal;
import aiprof.cli.report.findings.FindingTextPrinter;
import aiprof.model.format.xml.XmlFormatter;
import aiprof.model.profile.Resource;
import aiprof.model.source.AtomicFile;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.SourceFile;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.validators.finding.Finding;
import aiprof.validators.policy.Project;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Lays XML files out as OniSplit does. */
@CommandLine.Command(
        name = "fmt",
        description = "Lay XML files out as OniSplit does, keeping comments.",
        footer = {"", "Example:", "  aiprof fmt my-mod --check"})
public final class FmtCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "PATH", description = "Files or folders.")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--check", description = "Change nothing, and exit with 1 if any file would change.")
    boolean check;

    public FmtCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        List<WorkspaceEntry> files = new ArrayList<>();
        for (Project part : new BaseGameOption(terminal).project(paths).byBaseGame()) {
            for (WorkspaceEntry entry : part.load().modEntries()) {
                if (isFormattable(entry)) {
                    if (!check) {
                        part.requireOutsideBase(
                                Objects.requireNonNull(entry.input().location()));
                    }
                    files.add(entry);
                }
            }
        }
        if (files.isEmpty()) {
            throw new UsageException("There is nothing to format: no XML file here holds an AI profile.");
        }
        int changed = 0;
        int refused = 0;
        for (WorkspaceEntry entry : files) {
            Resource resource = entry.resource();
            Optional<ReadProblem> obstacle = resource.problems().stream()
                    .filter(XmlFormatter::isObstacle)
                    .findFirst();
            if (obstacle.isPresent()) {
                FindingTextPrinter.print(
                        terminal.out(), List.of(Finding.of(obstacle.get(), resource.name())), terminal.ansiColours());
                refused++;
            } else if (format(entry)) {
                changed++;
            }
        }
        terminal.out()
                .println(EnglishWords.count(changed, "file") + (check ? " would be reformatted, " : " reformatted, ")
                        + (files.size() - changed - refused) + " unchanged"
                        + (refused == 0
                                ? "."
                                : ", " + refused + " refused: mend the errors above first, with validate --fix."));
        return refused > 0 || (check && changed > 0) ? ExitCode.GATE_FAILED : ExitCode.DONE;
    }

    private boolean format(WorkspaceEntry entry) {
        SourceFile file = entry.resource().file();
        String formatted = XmlFormatter.format(entry.resource());
        if (formatted.equals(file.text())) {
            return false;
        }
        if (!check) {
            AtomicFile.replace(Objects.requireNonNull(entry.input().location()), file, formatted);
        }
        terminal.out().println((check ? "Would reformat " : "Reformatted ") + ControlCharacterEscaper.of(file.path()));
        return true;
    }

    private static boolean isFormattable(WorkspaceEntry entry) {
        return entry.input().isXmlOnDisk() && !entry.resource().isPassedOver();
    }
}
