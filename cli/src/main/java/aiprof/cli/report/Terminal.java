package aiprof.cli.report;

import aiprof.model.source.AtomicFile;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import java.io.BufferedWriter;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A command's output streams and environment. Results go to {@code out}; progress and errors go to {@code err}.
 *
 * @param interactive whether a person is watching, so that colour and progress bars are wanted
 */
public record Terminal(PrintWriter out, PrintWriter err, boolean interactive, Map<String, String> environment) {
    public static Terminal ofProcess() {
        Map<String, String> environment = System.getenv();
        boolean interactive = understandsEscapes(System.getProperty("os.name", ""), environment) && isOnTerminal();
        return new Terminal(writer(FileDescriptor.out), writer(FileDescriptor.err), interactive, environment);
    }

    public AnsiColours ansiColours() {
        return new AnsiColours(
                interactive && environment.getOrDefault("NO_COLOR", "").isEmpty());
    }

    private static PrintWriter writer(FileDescriptor stream) {
        return new PrintWriter(
                new BufferedWriter(new OutputStreamWriter(new FileOutputStream(stream), StandardCharsets.UTF_8)));
    }

    /** The legacy Windows console prints escape codes as text. Newer terminals set environment variables. */
    static boolean understandsEscapes(String system, Map<String, String> environment) {
        return !"dumb".equals(environment.get("TERM"))
                && (!system.startsWith("Windows")
                        || Stream.of("WT_SESSION", "TERM_PROGRAM", "TERM").anyMatch(environment::containsKey));
    }

    /** Prefers the launcher's system property, since Java detects a terminal only if the input is one too. */
    private static boolean isOnTerminal() {
        String told = System.getProperty("aiprof.terminal");
        return told == null ? hasConsole() : Boolean.parseBoolean(told);
    }

    /** Java 22 to 24 return a console even if output is redirected, and add a method to detect a real terminal. */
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

    /** Prints an error message for a failure. */
    public void complain(Throwable failure) {
        err.println(ansiColours().red("error") + ": " + describe(failure));
        err.flush();
    }

    public static String describe(Throwable failure) {
        return reason(failure).lines().map(ControlCharacterEscaper::of).collect(Collectors.joining("\n"));
    }

    /** Unwraps exceptions that come from another thread or a library. */
    private static String reason(Throwable failure) {
        Throwable cause = failure.getCause();
        if (failure instanceof UsageException) {
            return String.valueOf(failure.getMessage());
        }
        if (failure instanceof OutOfMemoryError) {
            return "aiprof ran out of memory, of which it had "
                    + (Runtime.getRuntime().maxMemory() >> 20)
                    + " MB. Give it fewer files at once, or more memory, as with AIPROF_JAVA_OPTS=-Xmx2g.";
        }
        if (failure instanceof StackOverflowError) {
            return "Something in the input is nested too deeply, or repeated too often, for aiprof to follow.";
        }
        if (failure instanceof InvalidPathException invalid) {
            return EnglishWords.quote(invalid.getInput()) + " cannot be a path on this system: " + invalid.getReason()
                    + ".";
        }
        if (failure instanceof FileSystemException refused) {
            return "Cannot use " + EnglishWords.quote(String.valueOf(refused.getFile())) + ": "
                    + AtomicFile.reason(refused) + ".";
        }
        return cause != null
                ? reason(cause)
                : "aiprof failed, which is a bug in it: " + failure
                        + Stream.of(failure.getStackTrace())
                                .limit(1)
                                .map(frame -> " at " + frame)
                                .collect(Collectors.joining());
    }
}
