package aiprof.cli;

import aiprof.cli.common.Terminal;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Runs the everyday commands on the examples, so that Java can list the classes to archive. It writes no file. */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] args) {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        Terminal terminal = new Terminal(nowhere, nowhere, false, Map.of());
        for (List<String> command : commands(Path.of(args[0]))) {
            Main.run(terminal, command.toArray(String[]::new));
        }
    }

    static List<List<String>> commands(Path examples) {
        String clean = examples.resolve("clean-mod").toString();
        String pitfalls = examples.resolve("pitfalls").toString();
        return List.of(
                List.of("--help"),
                List.of("--version"),
                List.of("explain"),
                List.of("explain", "PredictAmount"),
                List.of("explain", "unreadable-file"),
                List.of("validate", pitfalls),
                List.of("validate", clean, "--format", "json"),
                List.of("show", "gunner", "--in", clean),
                List.of("diff", clean, pitfalls),
                List.of("duel", "gunner", "scrapper", "--in", clean, "--duels", "4"),
                List.of("duel", "gunner", "scrapper", "--in", clean, "--duels", "4", "--format", "json"));
    }
}
