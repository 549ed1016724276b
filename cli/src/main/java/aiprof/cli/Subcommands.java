package aiprof.cli;

import aiprof.cli.author.NewCommand;
import aiprof.cli.author.SetCommand;
import aiprof.cli.common.Command;
import aiprof.cli.common.Terminal;
import aiprof.cli.diff.DiffCommand;
import aiprof.cli.duel.DuelCommand;
import aiprof.cli.duel.RangeCommand;
import aiprof.cli.duel.TournamentCommand;
import aiprof.cli.explain.ExplainCommand;
import aiprof.cli.fmt.FmtCommand;
import aiprof.cli.index.IndexCommand;
import aiprof.cli.lsp.LspCommand;
import aiprof.cli.pack.PackCommand;
import aiprof.cli.show.ShowCommand;
import aiprof.cli.tune.TuneCommand;
import aiprof.cli.validate.ValidateCommand;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** The subcommands, in the order of the help. Only the one that a run names is built, since each costs start-up time. */
final class Subcommands {
    static final List<String> NAMES = List.of(
            "validate",
            "explain",
            "duel",
            "range",
            "tournament",
            "tune",
            "show",
            "new",
            "set",
            "fmt",
            "diff",
            "index",
            "pack",
            "lsp",
            "completion");

    private Subcommands() {}

    static boolean readsProfiles(String name) {
        return NAMES.contains(name) && !name.equals("explain") && !name.equals("completion");
    }

    /** A description-only spec of a subcommand, for the command list in the help. */
    static CommandSpec summary(String name, Terminal terminal) {
        CommandSpec summary = CommandSpec.create();
        summary.usageMessage()
                .description(create(name, terminal)
                        .getClass()
                        .getAnnotation(CommandLine.Command.class)
                        .description());
        return summary;
    }

    static Command create(String name, Terminal terminal) {
        return switch (name) {
            case "validate" -> new ValidateCommand(terminal);
            case "explain" -> new ExplainCommand(terminal);
            case "diff" -> new DiffCommand(terminal);
            case "duel" -> new DuelCommand(terminal);
            case "range" -> new RangeCommand(terminal);
            case "tournament" -> new TournamentCommand(terminal);
            case "tune" -> new TuneCommand(terminal);
            case "completion" -> new CompletionCommand(terminal);
            case "show" -> new ShowCommand(terminal);
            case "new" -> new NewCommand(terminal);
            case "set" -> new SetCommand(terminal);
            case "fmt" -> new FmtCommand(terminal);
            case "lsp" -> new LspCommand(terminal);
            case "index" -> new IndexCommand(terminal);
            case "pack" -> new PackCommand(terminal);
            default -> throw new IllegalArgumentException(name);
        };
    }
}
