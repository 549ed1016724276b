package aiprof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.lsp.Editor;
import aiprof.cli.report.Terminal;
import aiprof.model.testing.TestData;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

/** Every command that takes {@code --base} gives the same output from the option, the variable and aiprof.toml. */
class BaseGameSourcesTest {
    private static final String GAME = TestData.GAME_XML.toString();
    private static final String SETTING = "base = '" + GAME + "'";
    private static final String GUARD = "ONCCdock_guard.xml";
    private static final String FEW = " --in MOD --duels 4 --threads 1";
    private static final Map<String, String> LINES = Map.ofEntries(
            Map.entry("validate", "MOD --require-checked"),
            Map.entry("duel", "dock_guard MOD/" + GUARD + FEW),
            Map.entry("range", "dock_guard,weapon=dk_pistol --in MOD --duels 1 --distance 50 --threads 1"),
            Map.entry("playtest", "dock_brawler --no-exploits" + FEW),
            Map.entry("tournament", "dock_guard dock_brawler" + FEW),
            Map.entry("tune", "dock_guard --against dock_brawler --win-rate 0.5 --vary Health=76..78" + FEW),
            Map.entry("show", "dock_brawler --in MOD"),
            Map.entry("new", "character copy --from dock_brawler --in MOD"),
            Map.entry("set", "MOD/" + GUARD + " Variant=ONCVnobody"),
            Map.entry("diff", "SAMPLE MOD"),
            Map.entry("pack", "MOD -o MOD/../23000Out"));

    @TempDir
    Path folder;

    private int runs;

    static Set<String> commands() {
        return new TreeSet<>(LINES.keySet());
    }

    @Test
    void noCommandIsLeftOut() {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        CommandLine all = Main.commandLine(Subcommands.NAMES, new Terminal(nowhere, nowhere, false, Map.of()));
        assertThat(Subcommands.NAMES)
                .filteredOn(
                        name -> all.getSubcommands().get(name).getCommandSpec().findOption("--base") != null)
                .containsExactlyInAnyOrderElementsOf(Stream.concat(commands().stream(), Stream.of("index", "lsp"))
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("commands")
    void aCommandReadsAllThree(String command) throws IOException {
        Run named = run(command, "", Map.of(), "--base", GAME);
        assertThat(named.exit()).as(named.err()).isLessThan(2);
        assertThat(run(command, "", Map.of("AIPROF_BASE", GAME))).isEqualTo(named);
        assertThat(run(command, SETTING, Map.of())).isEqualTo(named);
        assertThat(run(command, "", Map.of())).isNotEqualTo(named);
    }

    /** It takes no path, so only a process of its own can start in the folder of an aiprof.toml. */
    @Test
    void soDoesIndex() throws Exception {
        Run.of("index", "--base", GAME, "-o", folder.resolve("named.index"));
        Run.withEnvironment(Map.of("AIPROF_BASE", GAME), "index", "-o", folder.resolve("variable.index"));
        ProcessBuilder process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "index",
                        "-o",
                        "../../setting.index")
                .directory(mod(SETTING).toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        process.environment().remove("AIPROF_BASE");
        assertThat(process.start().waitFor()).isZero();
        assertThat(folder.resolve("named.index"))
                .hasSameBinaryContentAs(folder.resolve("variable.index"))
                .hasSameBinaryContentAs(folder.resolve("setting.index"));
    }

    @Test
    void soDoesTheLanguageServer() throws Exception {
        assertThat(missingInEditor("", Map.of(), "--base", GAME))
                .hasSize(1)
                .isEqualTo(missingInEditor("", Map.of("AIPROF_BASE", GAME)))
                .isEqualTo(missingInEditor(SETTING, Map.of()))
                .isNotEqualTo(missingInEditor("", Map.of()));
    }

    private List<String> missingInEditor(String settings, Map<String, String> environment, String... options)
            throws Exception {
        Path guard = mod(settings).resolve(GUARD);
        Files.writeString(guard, Files.readString(guard).replace("ONCVdock_guard", "ONCVnobody"));
        Editor editor = new Editor(List.of(guard.getParent()), environment, options);
        List<String> found = editor.diagnostics(guard, "missing-reference").stream()
                .map(diagnostic -> diagnostic.getRange().toString())
                .toList();
        editor.quit();
        return found;
    }

    private Run run(String command, String settings, Map<String, String> environment, String... options)
            throws IOException {
        Path mod = mod(settings);
        Stream<String> line = Stream.of((command + " " + LINES.get(command)).split(" ", -1))
                .map(word -> word.equals("SAMPLE")
                        ? TestData.MODS.resolve("22000DoubleHealth").toString()
                        : word)
                .map(word -> word.startsWith("MOD") ? mod + word.substring("MOD".length()) : word);
        return Run.withEnvironment(
                environment, Stream.concat(line, Stream.of(options)).toArray());
    }

    /** A fresh mod, always at the same path, since reports show it. */
    private Path mod(String settings) throws IOException {
        Path run = folder.resolve("run");
        if (Files.exists(run)) {
            Files.move(run, folder.resolve("earlier" + ++runs));
        }
        Path mod = Files.createDirectories(run.resolve("mod"));
        Files.writeString(mod.resolve("aiprof.toml"), settings);
        Files.writeString(
                mod.resolve(GUARD), TestData.read(TestData.level0(GUARD)).replaceFirst("<Health>\\d+", "<Health>77"));
        return mod;
    }
}
