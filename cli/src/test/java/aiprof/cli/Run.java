package aiprof.cli;

import aiprof.cli.report.Terminal;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Map;
import java.util.stream.Stream;

/** One run of the command line, in this process. */
public record Run(int exit, String out, String err) {
    /** Each argument is given as its string, so paths can be passed as they are. */
    public static Run of(Object... arguments) {
        return withEnvironment(Map.of(), arguments);
    }

    public static Run withEnvironment(Map<String, String> environment, Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Terminal terminal = new Terminal(new PrintWriter(out), new PrintWriter(err), false, environment);
        int exit = Main.run(terminal, Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
        return new Run(exit, out.toString(), err.toString());
    }
}
