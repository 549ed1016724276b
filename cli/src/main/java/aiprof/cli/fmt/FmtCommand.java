package aiprof.cli.fmt;

import aiprof.cli.common.BaseOption;
import aiprof.cli.common.Command;
import aiprof.cli.common.Exit;
import aiprof.cli.common.PlainText;
import aiprof.cli.common.Terminal;
import aiprof.cli.findings.FindingText;
import aiprof.model.export.Formatter;
import aiprof.model.resource.Resource;
import aiprof.model.source.AtomicFile;
import aiprof.model.source.Problem;
import aiprof.model.source.SourceFile;
import aiprof.model.source.UsageException;
import aiprof.model.source.Words;
import aiprof.model.workspace.Entry;
import aiprof.validators.finding.Finding;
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
public final class FmtCommand extends Command {
    @Parameters(arity = "1..*", paramLabel = "PATH", description = "Files or folders.")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--check", description = "Change nothing, and exit with 1 if any file would change.")
    boolean check;

    public FmtCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        List<Entry> files = new BaseOption()
                .load(paths).modEntries().stream()
                        .filter(FmtCommand::isFormattable)
                        .toList();
        if (files.isEmpty()) {
            throw new UsageException("There is nothing to format: no XML file here holds an AI profile.");
        }
        int changed = 0;
        int refused = 0;
        for (Entry entry : files) {
            Resource resource = entry.resource();
            Optional<Problem> obstacle =
                    resource.problems().stream().filter(Formatter::isObstacle).findFirst();
            if (obstacle.isPresent()) {
                FindingText.print(
                        terminal.out(), List.of(Finding.of(obstacle.get(), resource.name())), terminal.paint());
                refused++;
            } else if (format(entry)) {
                changed++;
            }
        }
        terminal.out()
                .println(Words.count(changed, "file") + (check ? " would be reformatted, " : " reformatted, ")
                        + (files.size() - changed - refused) + " unchanged"
                        + (refused == 0
                                ? "."
                                : ", " + refused + " refused: mend the errors above first, with validate --fix."));
        return refused > 0 || (check && changed > 0) ? Exit.GATE_FAILED : Exit.DONE;
    }

    private boolean format(Entry entry) {
        SourceFile file = entry.resource().file();
        String formatted = Formatter.format(entry.resource());
        if (formatted.equals(file.text())) {
            return false;
        }
        if (!check) {
            AtomicFile.replace(Objects.requireNonNull(entry.input().location()), file, formatted);
        }
        terminal.out().println((check ? "Would reformat " : "Reformatted ") + PlainText.of(file.path()));
        return true;
    }

    private static boolean isFormattable(Entry entry) {
        return entry.input().isXmlOnDisk() && !entry.resource().isPassedOver();
    }
}
