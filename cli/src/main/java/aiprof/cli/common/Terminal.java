package aiprof.cli.common;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.Map;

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
}
