package aiprof.cli.command.pack;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.Run;
import aiprof.cli.command.ExitCode;
import aiprof.model.testing.TestData;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.input.FileType;
import aiprof.validators.finding.Severity;
import aiprof.validators.runner.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class IndexCommandTest {
    private static final Path DAT = TestData.GAME.resolve("dat");

    @TempDir
    static Path indexes;

    @TempDir
    Path folder;

    static Stream<String> packages() {
        return TestData.rows(TestData.MODS.resolve("expected.tsv")).stream().map(row -> row[0]);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyFormOfTheGameGivesTheSameIndex(boolean values) {
        String expected = TestData.read(index(TestData.GAME_XML, values));
        assertThat(TestData.read(index(TestData.GAME.resolve("oni"), values))).isEqualTo(expected);
        for (String packed : List.of("dat", "dat-sep")) {
            assertThat(TestData.read(index(TestData.GAME.resolve(packed), values)))
                    .isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @MethodSource("packages")
    void anIndexFindsWhatTheGameFinds(String packages) {
        List<Path> paths =
                Stream.of(packages.split(",")).map(TestData.MODS::resolve).toList();
        assertThat(findings(paths, index(DAT, true), Severity.NOTE)).isEqualTo(findings(paths, DAT, Severity.NOTE));
        boolean patches = Workspace.load(paths, List.of()).sources().stream()
                .anyMatch(entry -> entry.input().type() == FileType.PATCH);
        assertThat(findings(paths, index(DAT, false), Severity.ERROR))
                .isEqualTo(patches ? List.of() : findings(paths, DAT, Severity.ERROR));
    }

    @Test
    void aCommandThatNeedsValuesSaysSo() {
        Path plain = index(DAT, false);
        Run patch = Run.of("validate", TestData.MODS.resolve("21900WideEyes"), "--base", plain, "--require-checked");
        assertThat(patch.exit()).isEqualTo(ExitCode.GATE_FAILED);
        assertThat(patch.out()).contains("--values");
        Path diver = TestData.MODS.resolve("21600DockDiver");
        for (Run run : List.of(
                Run.of("show", "guard_pistol", "--in", diver, "--base", plain),
                Run.of("duel", "dock_diver", "dock_diver", "--in", diver, "--base", plain),
                Run.of("show", "dock_guard", "--in", diver, "--base", plain),
                Run.of("index", "--values", "--base", plain, "-o", folder.resolve("again.index")))) {
            assertThat(run.exit()).isEqualTo(ExitCode.CANNOT_RUN);
            assertThat(run.err()).contains("--values");
        }
    }

    @Test
    void everyFormOfTheGameGivesTheSameFights() {
        Path mod = TestData.MODS.resolve("21600DockDiver");
        List<String> results = Stream.of(
                        TestData.GAME_XML,
                        TestData.GAME.resolve("oni"),
                        DAT,
                        TestData.GAME.resolve("dat-sep"),
                        index(DAT, true))
                .map(game -> Run.of(
                                "duel",
                                "boss_launcher+brawler",
                                "sniper_plasma+guard_unarmed",
                                "--in",
                                mod,
                                "--base",
                                game,
                                "--duels",
                                4,
                                "--format",
                                "json")
                        .out())
                .map(json -> json.replaceAll(",\\s*\"(file|line)\" ?: (\".*\"|\\w+)", ""))
                .toList();
        assertThat(results.get(0)).contains("winRate");
        assertThat(results).allSatisfy(result -> assertThat(result).isEqualTo(results.get(0)));
    }

    @Test
    void everyFormOfTheGameGivesTheSameFindings() {
        List<List<String>> findings = Stream.of("xml", "oni", "dat", "dat-sep")
                .map(form ->
                        Validator.check(Workspace.load(List.of(TestData.GAME.resolve(form)), List.of()))
                                .findings()
                                .stream()
                                .map(finding -> String.join(
                                        " ", finding.rule(), finding.resource(), finding.field(), finding.message()))
                                .sorted()
                                .toList())
                .toList();
        assertThat(findings.get(0)).isNotEmpty();
        assertThat(findings).containsOnly(findings.get(0));
    }

    @Test
    void aGameWithAPartMissingGivesNoIndex() throws IOException {
        Path game = TestData.copy(DAT, folder.resolve("game"));
        Files.delete(game.resolve("level1_Final.raw"));
        Path output = folder.resolve("game.index");
        assertThat(Run.of("index", "--base", game, "-o", output).err()).contains("the .raw file is missing");
        Files.write(game.resolve("level1_Final.dat"), new byte[10]);
        assertThat(Run.of("index", "--base", game, "-o", output).err()).contains("level1_Final.dat", "damaged");
        assertThat(output).doesNotExist();
    }

    @Test
    void oneOfTheGamesFilesIsNeverOverwritten() {
        Path game = TestData.copy(DAT, folder.resolve("game"));
        assertThat(Run.of("index", "--base", game, "-o", game.resolve("level0_Final.dat"))
                        .exit())
                .isEqualTo(ExitCode.CANNOT_RUN);
        assertThat(game.resolve("level0_Final.dat")).hasSameBinaryContentAs(DAT.resolve("level0_Final.dat"));
    }

    private static Path index(Path game, boolean values) {
        Path file = indexes.resolve(game.getFileName() + "-" + values + ".index");
        if (Files.exists(file)) {
            return file;
        }
        Run run = values
                ? Run.of("index", "--base", game, "-o", file, "--values")
                : Run.of("index", "--base", game, "-o", file);
        assertThat(run.exit()).as(run.err()).isZero();
        return file;
    }

    private static List<String> findings(List<Path> mod, Path base, Severity least) {
        return Validator.check(Workspace.load(mod, List.of(base))).findings().stream()
                .filter(finding -> finding.severity().isAtLeast(least))
                .map(finding -> finding.origin() + " " + finding.rule() + " " + finding.message())
                .toList();
    }
}
