package aiprof.cli;

import aiprof.cli.common.Exit;
import aiprof.cli.common.Release;
import aiprof.cli.common.Terminal;
import aiprof.cli.start.ClassArchive;
import aiprof.model.input.Preloading;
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
        CommandLine commandLine = new CommandLine(new Main());
        boolean named = args.length > 0 && Subcommands.NAMES.contains(args[0]);
        for (String name : named ? List.of(args[0]) : Subcommands.NAMES) {
            commandLine.addSubcommand(name, Subcommands.create(name, terminal));
        }
        int exit = commandLine
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setColorScheme(CommandLine.Help.defaultColorScheme(
                        terminal.paint().enabled() ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF))
                .setExecutionExceptionHandler((failure, command, parsed) -> refuse(failure, terminal))
                .execute(args);
        terminal.out().flush();
        terminal.err().flush();
        return exit;
    }

    private static int refuse(Exception failure, Terminal terminal) {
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
