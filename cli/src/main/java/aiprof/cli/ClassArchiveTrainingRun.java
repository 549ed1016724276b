package aiprof.cli;

import aiprof.cli.report.Terminal;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.input.InputFile;
import aiprof.validators.rule.RulePage;
import aiprof.validators.rules.RuleCatalog;
import aiprof.validators.runner.Validator;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Runs the everyday commands on the examples, so that Java can list the classes to archive. It writes no file. */
public final class ClassArchiveTrainingRun {
    private ClassArchiveTrainingRun() {}

    public static void main(String[] args) {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        Terminal terminal = new Terminal(nowhere, nowhere, false, Map.of());
        for (List<String> command : commands(Path.of(args[0]))) {
            Main.run(terminal, command.toArray(String[]::new));
        }
        RuleCatalog.pages().forEach(ClassArchiveTrainingRun::checkBadExample);
    }

    /** Runs a rule page's bad example. Together these load the code of every rule, which no single mod does. */
    private static void checkBadExample(RulePage page) {
        Validator.check(Workspace.of(files(page, false), files(page, true)));
    }

    private static List<InputFile> files(RulePage page, boolean base) {
        return page.bad().stream()
                .filter(file -> file.isBase() == base)
                .map(file -> InputFile.inMemory(file.path(), file.text()))
                .toList();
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
                List.of("validate", pitfalls, "--base", clean, "--format", "sarif"),
                List.of("validate", clean, "--format", "json"),
                List.of("show", "gunner", "--in", clean),
                List.of("diff", clean, pitfalls),
                List.of("duel", "gunner", "scrapper", "--in", clean, "--duels", "4"),
                List.of("duel", "gunner", "scrapper", "--in", clean, "--duels", "4", "--format", "json"));
    }
}
