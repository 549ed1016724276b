package aiprof.cli.command.diff;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.JsonSchemas;
import aiprof.cli.Run;
import aiprof.model.testing.TestData;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BalanceTest {
    private static final String GUARD = "ONCCdock_guard.xml";

    @TempDir
    Path mod;

    @BeforeEach
    void copyGame() {
        TestData.copy(TestData.GAME_XML, mod);
    }

    private Path edit(String name, String tag, Object value) throws IOException {
        Path file = mod.resolve("level0_Final").resolve(name);
        return Files.writeString(file, TestData.read(file).replaceFirst("<" + tag + ">[^<]*", "<" + tag + ">" + value));
    }

    private static Run diff(Path old, Path now, Object... more) {
        return Run.of(Stream.concat(Stream.of("diff", old, now, "--balance", "--duels", 60), Stream.of(more))
                .toArray());
    }

    private static JsonNode matches(Run run) {
        return JsonSchemas.checked("diff", run.out()).at("/balance/matches");
    }

    @Test
    void doubledHealthFailsTheGate() throws IOException {
        edit(GUARD, "Health", 160);
        Run run = diff(TestData.GAME_XML, mod, "--max-shift", 5, "--format", "markdown");

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out())
                .contains("### Balance", "**Failed the limit of 5 points.", "| guard_unarmed |")
                .doesNotContain("| brawler |");
    }

    @Test
    void aCrashDoesNotHideBehindAClassThatFightsAlike(@TempDir Path old) throws IOException {
        TestData.copy(TestData.GAME_XML, old);
        for (String name : List.of("ONCCone.xml", "ONCCtwo.xml")) {
            Files.copy(TestData.level0(GUARD), old.resolve("level0_Final/" + name));
            Files.copy(TestData.level0(GUARD), mod.resolve("level0_Final/" + name));
            edit(name, "Health", 90);
        }
        edit("ONCCtwo.xml", "Variant", "ONCVnowhere");

        Run run = diff(old, mod, "--max-shift", 100, "--allow-unmeasured", "--base", TestData.GAME_XML);

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).contains("would crash the game");
    }

    @Test
    void aDeadFieldShiftsNothing() throws IOException {
        edit(GUARD, "AIRateOfFire", 7);
        Run run = diff(TestData.GAME_XML, mod, "--max-shift", 0, "--format", "json");

        assertThat(run.exit()).isZero();
        assertThat(matches(run))
                .isNotEmpty()
                .allMatch(match -> match.at("/shift/value").asDouble() == 0);
    }

    @Test
    void aPatchReachesTheCharactersOfTheGame() {
        Run run = diff(
                TestData.GAME.resolve("dat"),
                TestData.MODS.resolve("21700ToughGuards"),
                "--against",
                "player:regular",
                "--format",
                "json");

        assertThat(matches(run)).anyMatch(match -> match.at("/shift/low").asDouble() > 0);
    }

    @Test
    void aScriptIsNotTakenForNoChange() {
        assertThat(diff(TestData.GAME.resolve("dat"), TestData.MODS.resolve("22000DoubleHealth"))
                        .out())
                .contains("Not measured", "1 change could not be measured")
                .doesNotContain("No fighter changed");
    }

    @Test
    void anotherFormatChangesNoFighter() {
        assertThat(diff(TestData.GAME_XML, TestData.GAME.resolve("oni"), "--max-shift", 0)
                        .out())
                .contains("Passed", "No fighter changed.");
    }
}
