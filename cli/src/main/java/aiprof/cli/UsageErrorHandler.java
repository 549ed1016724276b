package aiprof.cli;

import aiprof.cli.command.ExitCode;
import aiprof.cli.report.Terminal;
import aiprof.model.source.UsageException;
import picocli.CommandLine;

/**
 * Reports command-line usage errors. It is a class because a lambda for a picocli interface would keep picocli's
 * classes out of the class-data archive.
 */
final class UsageErrorHandler
        implements CommandLine.IParameterExceptionHandler, CommandLine.IExecutionExceptionHandler {
    private final Terminal terminal;

    UsageErrorHandler(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Omits the full help, which would scroll the error off the screen. */
    @Override
    public int handleParseException(CommandLine.ParameterException mistake, String[] given) {
        terminal.complain(new UsageException(String.valueOf(mistake.getMessage())));
        CommandLine.UnmatchedArgumentException.printSuggestions(mistake, terminal.err());
        terminal.err()
                .println("Run '" + mistake.getCommandLine().getCommandSpec().qualifiedName()
                        + " --help' to see how it is used.");
        return ExitCode.CANNOT_RUN;
    }

    @Override
    public int handleExecutionException(Exception failure, CommandLine command, CommandLine.ParseResult parsed) {
        return refuse(failure);
    }

    int refuse(Throwable failure) {
        terminal.out().flush();
        terminal.complain(failure);
        return ExitCode.CANNOT_RUN;
    }
}
