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
import aiprof.cli.command.playtest.PlaytestCommand;
import aiprof.cli.command.show.ShowCommand;
import aiprof.cli.command.tune.TuneCommand;
import aiprof.cli.command.validate.ValidateCommand;
import aiprof.cli.report.Terminal;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** The subcommands, grouped by job as the help lists them. Only the one that a run names is built, since each costs start-up time. */
final class Subcommands {
    private static final List<Job> JOBS = List.of(
            new Job("Check", List.of("validate", "explain", "diff")),
            new Job("Simulate", List.of("playtest", "duel", "range", "tournament", "tune")),
            new Job("Edit", List.of("show", "new", "set", "fmt")),
            new Job("Ship", List.of("pack", "index")),
            new Job("Editors and shells", List.of("lsp", "completion")));

    static final List<String> NAMES = namesOf(JOBS);

    private record Job(String heading, List<String> commands) {}

    private Subcommands() {}

    /** Makes the help of the main command list its subcommands under their jobs. */
    static CommandLine groupedByJob(CommandLine main) {
        main.getHelpSectionMap().remove(CommandLine.Model.UsageMessageSpec.SECTION_KEY_COMMAND_LIST_HEADING);
        main.getHelpSectionMap().put(CommandLine.Model.UsageMessageSpec.SECTION_KEY_COMMAND_LIST, new CommandList());
        return main;
    }

    /** Like {@link UsageErrorHandler}, it must not be a lambda. */
    private static final class CommandList implements CommandLine.IHelpSectionRenderer {
        @Override
        public String render(CommandLine.Help help) {
            return listed(help);
        }
    }

    private static String listed(CommandLine.Help help) {
        int width = 0;
        for (String name : NAMES) {
            width = Math.max(width, name.length());
        }
        StringBuilder text = new StringBuilder();
        for (Job job : JOBS) {
            CommandLine.Help.TextTable table = CommandLine.Help.TextTable.forColumns(
                    help.colorScheme(),
                    new CommandLine.Help.Column(width + 2, 2, CommandLine.Help.Column.Overflow.SPAN),
                    new CommandLine.Help.Column(
                            help.commandSpec().usageMessage().width() - width - 2,
                            2,
                            CommandLine.Help.Column.Overflow.WRAP));
            help.subcommands().forEach((name, command) -> {
                if (job.commands.contains(name)) {
                    table.addRowValues(
                            "@|bold " + name + "|@",
                            command.commandSpec().usageMessage().description()[0]);
                }
            });
            text.append(help.createHeading("%n" + job.heading + ":%n")).append(table);
        }
        return text.toString();
    }

    /** A loop, since a stream would add to the start-up time of every run. */
    private static List<String> namesOf(List<Job> jobs) {
        List<String> names = new ArrayList<>();
        for (Job job : jobs) {
            names.addAll(job.commands);
        }
        return List.copyOf(names);
    }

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
            case "playtest" -> new PlaytestCommand(terminal);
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
