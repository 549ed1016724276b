package aiprof.cli.common;

import java.util.concurrent.Callable;
import picocli.CommandLine.Option;

/** A subcommand. It returns an {@link Exit} code, and throws a {@link UsageException} where the job cannot be done. */
public abstract class Command implements Callable<Integer> {
    protected final Terminal terminal;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    protected Command(Terminal terminal) {
        this.terminal = terminal;
    }
}
