package aiprof.cli;

import aiprof.cli.common.Exit;
import aiprof.cli.common.Release;
import aiprof.cli.common.Terminal;
import aiprof.cli.start.ClassArchive;
import aiprof.model.input.Preloading;
import aiprof.model.source.UsageException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine;

/** The entry point. */
@CommandLine.Command(
        name = "aiprof",
        description = "Checks and simulates the AI profiles of Oni mods.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        synopsisSubcommandLabel = "COMMAND")
public final class Main {
    private static final String NOT_WRITTEN =
            "The results could not be written in full. The disk is full, or the program that was reading them has stopped.";

    private Main() {}

    public static void main(String[] args) {
        ClassArchive.expireIfRefused();
        if (args.length > 0 && Subcommands.readsProfiles(args[0])) {
            Preloading.start();
        }
        System.exit(run(Terminal.ofProcess(), args));
    }

    /** Runs one command line, and returns its exit code. */
    public static int run(Terminal terminal, String... args) {
        try {
            int exit = execute(terminal, args);
            return terminal.out().checkError() ? refuse(new UsageException(NOT_WRITTEN), terminal) : exit;
        } catch (VirtualMachineError | LinkageError failure) {
            return refuse(failure, terminal);
        } finally {
            terminal.err().flush();
        }
    }

    static CommandLine commandLine(List<String> subcommands, Terminal terminal) {
        CommandLine commandLine = new CommandLine(new Main());
        subcommands.forEach(name -> commandLine.addSubcommand(name, Subcommands.create(name, terminal)));
        return commandLine;
    }

    private static int execute(Terminal terminal, String... args) {
        boolean named = args.length > 0 && Subcommands.NAMES.contains(args[0]);
        return commandLine(named ? List.of(args[0]) : Subcommands.NAMES, terminal)
                .registerConverter(Path.class, Main::path)
                .setParameterExceptionHandler((mistake, given) -> correct(mistake, terminal))
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setColorScheme(CommandLine.Help.defaultColorScheme(
                        terminal.paint().enabled() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF))
                .setExecutionExceptionHandler((failure, command, parsed) -> refuse(failure, terminal))
                .execute(args);
    }

    /** An empty path is most often a variable that was never set, and Java would take it for the current folder. */
    private static Path path(String text) {
        if (text.isEmpty()) {
            throw new CommandLine.TypeConversionException("A path cannot be empty.");
        }
        try {
            return Path.of(text);
        } catch (InvalidPathException invalid) {
            throw new CommandLine.TypeConversionException(Terminal.describe(invalid));
        }
    }

    /** The whole help would push the mistake off the screen. */
    private static int correct(CommandLine.ParameterException mistake, Terminal terminal) {
        terminal.complain(new UsageException(String.valueOf(mistake.getMessage())));
        CommandLine.UnmatchedArgumentException.printSuggestions(mistake, terminal.err());
        terminal.err()
                .println("Run '" + mistake.getCommandLine().getCommandSpec().qualifiedName()
                        + " --help' to see how it is used.");
        return Exit.CANNOT_RUN;
    }

    private static int refuse(Throwable failure, Terminal terminal) {
        terminal.out().flush();
        terminal.complain(failure);
        return Exit.CANNOT_RUN;
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"aiprof " + Release.version()};
        }
    }
}
