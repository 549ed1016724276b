package aiprof.cli;

import aiprof.cli.command.ExitCode;
import aiprof.cli.command.Subcommand;
import aiprof.cli.report.Terminal;
import picocli.AutoComplete;
import picocli.CommandLine;

/** Prints the script that completes aiprof's commands and options. */
@CommandLine.Command(
        name = "completion",
        description = "Print a completion script for bash and zsh.",
        footer = {
            "",
            "Example:",
            "  aiprof completion > ~/.aiprof-completion",
            "",
            "Then add 'source ~/.aiprof-completion' to ~/.bashrc or ~/.zshrc."
        })
final class ShellCompletionCommand extends Subcommand {
    ShellCompletionCommand(Terminal terminal) {
        super(terminal);
    }

    @Override
    public Integer call() {
        terminal.out().print(AutoComplete.bash("aiprof", Main.commandLine(Subcommands.NAMES, terminal)));
        return ExitCode.DONE;
    }
}
