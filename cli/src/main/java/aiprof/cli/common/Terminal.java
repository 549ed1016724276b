package aiprof.cli.common;

import aiprof.model.source.UsageException;
import java.io.BufferedWriter;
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
        return new Terminal(writer(FileDescriptor.out), writer(FileDescriptor.err), isOnTerminal(), System.getenv());
    }

    public Paint paint() {
        return new Paint(interactive && environment.getOrDefault("NO_COLOR", "").isEmpty());
    }

    private static PrintWriter writer(FileDescriptor stream) {
        return new PrintWriter(
                new BufferedWriter(new OutputStreamWriter(new FileOutputStream(stream), StandardCharsets.UTF_8)));
    }

    /** The launcher knows. Java's own console exists on some versions even where output is redirected. */
    private static boolean isOnTerminal() {
        return Boolean.getBoolean("aiprof.terminal");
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
