package aiprof.cli.command;

import aiprof.cli.report.Terminal;
import java.util.concurrent.Callable;
import picocli.CommandLine.Option;

/** A subcommand. It returns an {@link ExitCode} code, and throws a {@link UsageException} where the job cannot be done. */
public abstract class Subcommand implements Callable<Integer> {
    protected final Terminal terminal;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    protected Subcommand(Terminal terminal) {
        this.terminal = terminal;
    }
}
