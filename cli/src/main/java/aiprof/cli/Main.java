package aiprof.cli;

import aiprof.cli.report.ReleaseVersion;
import aiprof.cli.report.Terminal;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.input.ParserPreloader;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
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

    private static final List<String> HELP = List.of("-h", "--help");
    private static final List<String> VERSION = List.of("-V", "--version");

    private Main() {}

    public static void main(String[] args) {
        JvmClassDataArchive.expireIfRefused();
        if (args.length > 0 && Subcommands.readsProfiles(args[0])) {
            ParserPreloader.start();
        }
        // No option is a date or a Groovy closure, and picocli's search for their classes is slow.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        System.setProperty("picocli.disable.closures", "true");
        System.exit(run(Terminal.ofProcess(), args));
    }

    /** Runs one command line, and returns its exit code. */
    public static int run(Terminal terminal, String... args) {
        try {
            int exit = execute(terminal, args);
            return terminal.out().checkError()
                    ? new UsageErrorHandler(terminal).refuse(new UsageException(NOT_WRITTEN))
                    : exit;
        } catch (VirtualMachineError | LinkageError failure) {
            return new UsageErrorHandler(terminal).refuse(failure);
        } finally {
            terminal.err().flush();
        }
    }

    static CommandLine commandLine(List<String> subcommands, Terminal terminal) {
        CommandLine commandLine = new CommandLine(new Main());
        subcommands.forEach(
                name -> commandLine.addSubcommand(name, new CommandLine(Subcommands.create(name, terminal))));
        return commandLine;
    }

    /** Reading a subcommand's options costs start-up time, so it is done only for those that the arguments can reach. */
    private static CommandLine commandLineFor(Terminal terminal, String... args) {
        String first = args.length > 0 ? args[0] : "";
        if (Subcommands.NAMES.contains(first)) {
            return commandLine(List.of(first), terminal);
        }
        if (args.length != 1 || !(HELP.contains(first) || VERSION.contains(first))) {
            return Subcommands.groupedByJob(commandLine(Subcommands.NAMES, terminal));
        }
        CommandLine alone = commandLine(List.of(), terminal);
        for (String name : HELP.contains(first) ? Subcommands.NAMES : List.<String>of()) {
            alone.addSubcommand(name, Subcommands.summary(name, terminal));
        }
        return HELP.contains(first) ? Subcommands.groupedByJob(alone) : alone;
    }

    private static int execute(Terminal terminal, String... args) {
        UsageErrorHandler messages = new UsageErrorHandler(terminal);
        NumberConverter<Double> decimal = new NumberConverter<>(Double::valueOf, "a number such as 2.5");
        NumberConverter<Long> large = new NumberConverter<>(Long::valueOf, "a whole number");
        NumberConverter<Integer> whole =
                new NumberConverter<>(Integer::valueOf, "a whole number of at most nine digits");
        return commandLineFor(terminal, args)
                .registerConverter(Path.class, new PathConverter())
                .registerConverter(double.class, decimal)
                .registerConverter(Double.class, decimal)
                .registerConverter(long.class, large)
                .registerConverter(Long.class, large)
                .registerConverter(int.class, whole)
                .registerConverter(Integer.class, whole)
                .setParameterExceptionHandler(messages)
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setColorScheme(CommandLine.Help.defaultColorScheme(
                        terminal.ansiColours().enabled() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF))
                .setExecutionExceptionHandler(messages)
                .execute(args);
    }

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"aiprof " + ReleaseVersion.version()};
        }
    }

    /** Reads a path argument. Like {@link UsageErrorHandler}, it must not be a lambda. */
    private static final class PathConverter implements CommandLine.ITypeConverter<Path> {
        /** Rejects an empty path: it is usually an unset variable, and Java would treat it as the current folder. */
        @Override
        public Path convert(String text) {
            if (text.isEmpty()) {
                throw new CommandLine.TypeConversionException("A path cannot be empty.");
            }
            try {
                return Path.of(text);
            } catch (InvalidPathException invalid) {
                throw new CommandLine.TypeConversionException(Terminal.describe(invalid));
            }
        }
    }

    /** Reads a number, and says what is wanted without naming a Java type. */
    private record NumberConverter<T>(Function<String, T> parser, String wanted)
            implements CommandLine.ITypeConverter<T> {
        @Override
        public T convert(String text) {
            try {
                return parser.apply(text);
            } catch (NumberFormatException mistyped) {
                throw new CommandLine.TypeConversionException(EnglishWords.quote(text) + " is not " + wanted + ".");
            }
        }
    }
}
