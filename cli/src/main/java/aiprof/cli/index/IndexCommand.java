package aiprof.cli.index;

import aiprof.cli.common.BaseOption;
import aiprof.cli.common.Command;
import aiprof.cli.common.Exit;
import aiprof.cli.common.PlainText;
import aiprof.cli.common.Terminal;
import aiprof.model.index.BaseIndex;
import aiprof.model.index.IndexWriter;
import aiprof.model.resource.Resource;
import aiprof.model.source.AtomicFile;
import aiprof.model.source.Origin;
import aiprof.model.source.Problem;
import aiprof.model.source.UsageException;
import aiprof.model.source.Words;
import aiprof.model.workspace.Entry;
import aiprof.model.workspace.Workspace;
import aiprof.validators.config.Project;
import java.nio.charset.StandardCharsets;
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
public final class IndexCommand extends Command {
    /** A base path with one of these extensions is read as that format, not as an index. */
    private static final Pattern TAKEN_EXTENSION =
            Pattern.compile("(?i).*\\.(xml|oni|dat|raw|sep|zip|oni-patch|patch|cfg)");

    @Mixin
    BaseOption base;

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
            throw new UsageException(Words.quote(output.toString())
                    + " has the extension of one of Oni's own files. Use another, such as .index.");
        }
        IndexWriter index = new IndexWriter(values);
        Workspace game = Workspace.load(List.of(), base.paths(Project.of(List.of())));
        game.notChecked().stream().findFirst().ifPresent(damaged -> {
            throw refusal(damaged.origin(), damaged.reason());
        });
        for (Entry entry : game.baseEntries()) {
            if (game.isInForce(entry)
                    && (entry.isPatched() || entry.input().type().holdsResources())) {
                index.add(entry.name(), entry.level(), () -> whole(entry));
            }
        }
        if (index.size() == 0) {
            throw new UsageException("There is nothing to index. Name the game with --base.");
        }
        AtomicFile.write(output, index.text().getBytes(StandardCharsets.UTF_8));
        terminal.out()
                .println("Wrote " + PlainText.of(output.toString()) + ": " + Words.count(index.size(), "resource")
                        + (values ? ", with the game's values." : ", by name and id."));
        return Exit.DONE;
    }

    private Resource whole(Entry entry) {
        Resource resource = entry.resource();
        if (values && resource.isOutline()) {
            throw new UsageException(BaseIndex.NEEDS_VALUES);
        }
        if (resource.status() == Resource.Status.UNREADABLE) {
            throw refusal(
                    Origin.startOf(resource.file()),
                    resource.problems().stream()
                            .map(Problem::message)
                            .findFirst()
                            .orElse("Its content is not known."));
        }
        return resource;
    }

    /** An incomplete index is refused, since it would cause valid names to be reported as missing. */
    private static UsageException refusal(Origin origin, String reason) {
        return new UsageException(origin + ": " + reason + "\nNo index was written.");
    }
}
