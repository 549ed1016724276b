package aiprof.cli.command.pack;

import aiprof.cli.command.BaseGameOption;
import aiprof.cli.command.ExitCode;
import aiprof.cli.command.Subcommand;
import aiprof.cli.report.ControlCharacterEscaper;
import aiprof.cli.report.Terminal;
import aiprof.model.format.index.BaseIndexReader;
import aiprof.model.format.index.BaseIndexWriter;
import aiprof.model.profile.Resource;
import aiprof.model.source.AtomicFile;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.SourceRange;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.ScriptFolder;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Writes an index file that can be used in place of the base game. */
@CommandLine.Command(
        name = "index",
        description = "Write a small text file that stands in for the base game, for a machine that has no copy of it.",
        footer = {"", "Example:", "  aiprof index --base path/to/Oni -o oni.index"})
public final class IndexCommand extends Subcommand {
    /** A base path with one of these extensions is read as that format, not as an index. */
    private static final Pattern TAKEN_EXTENSION =
            Pattern.compile("(?i).*\\.(xml|oni|dat|raw|sep|zip|oni-patch|patch|cfg|bsl)");

    @Mixin
    BaseGameOption base = new BaseGameOption(terminal);

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "The index to write.")
    Path output = Path.of("");

    @Option(
            names = "--values",
            description = "Add the AI's numbers, which patches and duels need. They are the game's data.")
    boolean values;

    public IndexCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        if (TAKEN_EXTENSION.matcher(output.toString()).matches()) {
            throw new UsageException(EnglishWords.quote(output.toString())
                    + " has the extension of one of Oni's own files. Use another, such as .index.");
        }
        AtomicFile.requireReplaceable(output, BaseIndexWriter.KIND);
        BaseIndexWriter index = new BaseIndexWriter(values);
        Workspace game = base.around(List.of()).loadGame();
        game.notChecked().stream().findFirst().ifPresent(damaged -> {
            throw refusal(damaged.origin(), damaged.reason());
        });
        for (WorkspaceEntry entry : game.baseEntries()) {
            if (game.isInForce(entry)
                    && !entry.isScript()
                    && (entry.isPatched() || entry.input().type().holdsResources())) {
                index.add(entry.name(), entry.level(), () -> whole(entry));
            }
        }
        for (ScriptFolder folder : game.scripts().folders()) {
            for (WorkspaceEntry entry : folder.entries()) {
                whole(entry);
                index.addScript(entry.name(), entry.script(), folder.program());
            }
        }
        if (index.size() == 0) {
            throw new UsageException("There is nothing to index. Name the game with --base.");
        }
        AtomicFile.generate(output, index.text(), BaseIndexWriter.KIND);
        terminal.out()
                .println("Wrote " + ControlCharacterEscaper.of(output.toString()) + ": "
                        + EnglishWords.count(index.size(), "resource")
                        + (values ? ", with the game's values." : ", by name and id."));
        return ExitCode.DONE;
    }

    private Resource whole(WorkspaceEntry entry) {
        Resource resource = entry.resource();
        if (values && resource.isOutline()) {
            throw new UsageException(BaseIndexReader.NEEDS_VALUES);
        }
        if (resource.status() == Resource.Status.UNREADABLE) {
            throw refusal(
                    SourceRange.startOf(resource.file()),
                    resource.problems().stream()
                            .map(ReadProblem::description)
                            .findFirst()
                            .orElse("Its content is not known."));
        }
        return resource;
    }

    /** An incomplete index is refused, since it would cause valid names to be reported as missing. */
    private static UsageException refusal(SourceRange range, String reason) {
        return new UsageException(range + ": " + reason + "\nNo index was written.");
    }
}
