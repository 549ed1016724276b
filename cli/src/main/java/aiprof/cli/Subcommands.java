package aiprof.cli;

import aiprof.cli.command.LspCommand;
import aiprof.cli.command.Subcommand;
import aiprof.cli.command.author.FmtCommand;
import aiprof.cli.command.author.NewCommand;
import aiprof.cli.command.author.SetCommand;
import aiprof.cli.command.diff.DiffCommand;
import aiprof.cli.command.duel.DuelCommand;
import aiprof.cli.command.duel.FiringRangeCommand;
import aiprof.cli.command.duel.TournamentCommand;
import aiprof.cli.command.explain.ExplainCommand;
import aiprof.cli.command.pack.IndexCommand;
import aiprof.cli.command.pack.PackCommand;
import aiprof.cli.command.show.ShowCommand;
import aiprof.cli.command.tune.TuneCommand;
import aiprof.cli.command.validate.ValidateCommand;
import aiprof.cli.report.Terminal;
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

    static Subcommand create(String name, Terminal terminal) {
        return switch (name) {
            case "validate" -> new ValidateCommand(terminal);
            case "explain" -> new ExplainCommand(terminal);
            case "diff" -> new DiffCommand(terminal);
            case "duel" -> new DuelCommand(terminal);
            case "range" -> new FiringRangeCommand(terminal);
            case "tournament" -> new TournamentCommand(terminal);
            case "tune" -> new TuneCommand(terminal);
            case "completion" -> new ShellCompletionCommand(terminal);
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
