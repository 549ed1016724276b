package aiprof.cli.common;

import aiprof.model.source.UsageException;
import java.io.BufferedWriter;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Where a command runs. Results go to {@code out}; progress and errors go to {@code err}.
 *
 * @param interactive whether a person is watching, so that colour and progress bars are wanted
 */
public record Terminal(PrintWriter out, PrintWriter err, boolean interactive, Map<String, String> environment) {
    public static Terminal ofProcess() {
        Map<String, String> environment = System.getenv();
        boolean interactive = understandsEscapes(System.getProperty("os.name", ""), environment) && isOnTerminal();
        return new Terminal(writer(FileDescriptor.out), writer(FileDescriptor.err), interactive, environment);
    }

    public Paint paint() {
        return new Paint(interactive && environment.getOrDefault("NO_COLOR", "").isEmpty());
    }

    private static PrintWriter writer(FileDescriptor stream) {
        return new PrintWriter(
                new BufferedWriter(new OutputStreamWriter(new FileOutputStream(stream), StandardCharsets.UTF_8)));
    }

    /** The old console window of Windows prints escape codes as text. Its successors each announce themselves. */
    static boolean understandsEscapes(String system, Map<String, String> environment) {
        return !"dumb".equals(environment.get("TERM"))
                && (!system.startsWith("Windows")
                        || Stream.of("WT_SESSION", "TERM_PROGRAM", "TERM").anyMatch(environment::containsKey));
    }

    /** The shell launcher says, since Java sees a terminal only where the input is one too. */
    private static boolean isOnTerminal() {
        String told = System.getProperty("aiprof.terminal");
        return told == null ? hasConsole() : Boolean.parseBoolean(told);
    }

    /** Java 22 to 24 have a console even where output is redirected, and a new method that tells. */
    @SuppressWarnings("SystemConsoleNull") // Before Java 22, and again from 25, it is null without a terminal.
    private static boolean hasConsole() {
        Console console = System.console();
        try {
            return console != null
                    && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }

    /** Says why something could not be done. */
    public void complain(Exception failure) {
        err.println(paint().red("error") + ": " + describe(failure));
        err.flush();
    }

    public static String describe(Exception failure) {
        String message = failure instanceof UsageException
                ? String.valueOf(failure.getMessage())
                : "aiprof failed, which is a bug in it: " + failure
                        + Stream.of(failure.getStackTrace())
                                .limit(1)
                                .map(frame -> " at " + frame)
                                .collect(Collectors.joining());
        return message.lines().map(PlainText::of).collect(Collectors.joining("\n"));
    }
}
