package aiprof.cli;

import aiprof.cli.report.Terminal;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.input.InputFile;
import aiprof.model.workspace.input.ParserPreloader;
import aiprof.validators.rule.RulePage;
import aiprof.validators.rules.RuleCatalog;
import aiprof.validators.runner.Validator;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs the everyday commands on the examples, so that Java can list the classes to archive.  */
public final class ClassArchiveTrainingRun {
    private ClassArchiveTrainingRun() {}

    public static void main(String[] args) throws IOException {
        JvmClassDataArchive.expireIfRefused();
        ParserPreloader.start();
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        Terminal terminal = new Terminal(nowhere, nowhere, false, Map.of());
        Path scratch = Files.createTempDirectory("aiprof-training");
        try {
            for (List<String> command : commands(Path.of(args[0]), scratch)) {
                Main.run(terminal, command.toArray(String[]::new));
            }
        } finally {
            try (Stream<Path> written = Files.walk(scratch)) {
                written.sorted(Comparator.reverseOrder())
                        .forEach(path -> path.toFile().delete());
            }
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

    /** They must run in order, since some read what others write into the scratch folder. */
    static List<List<String>> commands(Path examples, Path scratch) {
        String mod = scratch.toString();
        String binaries = scratch.resolve("10001Binaries.zip").toString();
        String patches = scratch.resolve("10002Patches.zip").toString();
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
                List.of("set", "ONCCranger", "Health+=1", "--in", mod, "--base", clean),
                List.of("pack", mod, "--base", clean, "-o", patches),
                List.of("pack", clean, "-o", binaries),
                List.of("validate", patches, "--base", binaries),
                List.of("new", "mod", "10000New", "--in", mod),
                List.of("validate", scratch.resolve("10000New").toString()),
                List.of("playtest", "scrapper", "--in", clean, "--duels", "2", "--no-exploits"),
                List.of("duel", "gunner", "scrapper", "--in", clean, "--duels", "4"),
                List.of("duel", "gunner", "scrapper", "--in", clean, "--duels", "4", "--format", "json"));
    }
}
