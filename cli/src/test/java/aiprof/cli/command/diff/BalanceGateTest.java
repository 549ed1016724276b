package aiprof.cli.command.diff;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.GitRepository;
import aiprof.cli.JsonSchemas;
import aiprof.cli.Run;
import aiprof.model.testing.TestData;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The gate passes nothing that it did not measure. */
class BalanceGateTest {
    private static final String CHARACTERS = "level1_Final/BINACJBOCharacter.xml";

    @TempDir
    Path folder;

    private Path mod;

    @BeforeEach
    void copyGame() {
        mod = TestData.copy(TestData.GAME_XML, folder.resolve("mod"));
    }

    /** Sets the first of each tag in a character, as in {@code Name=bruiser Flags=Boss+Unkillable}. */
    private void editCharacter(String name, String values) throws IOException {
        String text = TestData.read(mod.resolve(CHARACTERS));
        Files.writeString(mod.resolve(CHARACTERS), TestData.withCharacterValues(text, name, values));
    }

    private void edit(String file, String values) throws IOException {
        Files.writeString(mod.resolve(file), TestData.withValues(TestData.read(mod.resolve(file)), values));
    }

    private void replace(String file, String pattern, String replacement) throws IOException {
        Files.writeString(mod.resolve(file), TestData.read(mod.resolve(file)).replaceAll(pattern, replacement));
    }

    private Run gate(String options) {
        return gate(TestData.GAME_XML, mod, options);
    }

    private static Run gate(Path old, Path now, String options, Object... more) {
        return Run.of(Stream.of(
                        Stream.of("diff", old, now, "--threads", 1, "--format", "json"),
                        Stream.of((options.contains("--duels") ? options : options + " --duels 2").split(" ")),
                        Stream.of(more))
                .flatMap(Function.identity())
                .toArray());
    }

    private static JsonNode report(Run run) {
        return JsonSchemas.checked("diff", run.out());
    }

    private static void assertUnmeasured(Path old, Path now, String reason, Object... more) {
        Run run = gate(old, now, "--max-shift 100", more);
        assertThat(run.exit()).as(run.err()).isEqualTo(1);
        assertThat(report(run).get("notFought").toString()).contains(reason);
        assertThat(gate(old, now, "--max-shift 100 --allow-unmeasured", more).exit())
                .isZero();
    }

    @Test
    void aPatchNeedsTheGamesValues() throws IOException {
        Path index = folder.resolve("game.index");
        Run.of("index", "--base", TestData.GAME_XML, "-o", index);
        Path alert = TestData.MODS.resolve("21100AlertGuards");
        Path keen = TestData.MODS.resolve("21750KeenGuards");

        assertUnmeasured(keen, alert, "ONCCdock_guard", "--base", index);
        assertUnmeasured(keen, alert, "was not applied");
        assertThat(gate(alert, alert, "--max-shift 0", "--base", index).exit()).isZero();
    }

    @Test
    void aScriptedPatchIsNotMeasured() {
        assertUnmeasured(TestData.GAME_XML, TestData.MODS.resolve("22000DoubleHealth"), "22000DoubleHealth");
    }

    @Test
    void aPatchThatFailsPassesNoGate() {
        Run run = gate(TestData.GAME_XML, TestData.MODS.resolve("51800NoSweeps"), "--max-shift 5 --allow-unmeasured");

        assertThat(run.exit()).isEqualTo(1);
        assertThat(report(run).at("/balance/passed").asBoolean()).isFalse();
    }

    @Test
    void aFileThatNoFightReadsIsNotMeasuredUnlessItIsForLooks() throws IOException {
        Files.writeString(
                mod.resolve("level0_Final/TXMPwall.xml"),
                "<Oni><Texture><Format>BGR</Format><Image>wall.tga</Image></Texture></Oni>");
        assertThat(gate("--max-shift 0")).matches(run -> run.exit() == 0);

        Files.writeString(mod.resolve("level1_Final/AKEVdock.xml"), "<Oni><AKEV id=\"0\"/></Oni>");
        assertUnmeasured(TestData.GAME_XML, mod, "AKEVdock changed");
        assertUnmeasured(mod, TestData.GAME_XML, "AKEVdock changed");
    }

    @Test
    void aChangedScriptIsNotMeasuredButItsLineEndsDoNotCount() throws IOException {
        Path script = Files.createDirectories(mod.resolve("bsl/dock")).resolve("main.bsl");
        Files.writeString(script, "func void main(void) {\n}\n");
        Path old = TestData.copy(mod, folder.resolve("old"));
        Files.writeString(script, "func void main(void) {\r\n}\r\n");
        assertThat(gate(old, mod, "--max-shift 0").exit()).isZero();

        Files.writeString(script, "func void main(void) {\n  chr_set_health(0, 1);\n}\n");
        assertUnmeasured(old, mod, "main");
    }

    @Test
    void anotherLevelsCharactersDoNotHideTheGames() throws IOException {
        Path old = Files.createDirectories(folder.resolve("old/level7_Final"));
        Files.writeString(
                old.resolve("BINACJBOCharacter.xml"),
                TestData.read(mod.resolve(CHARACTERS)).replaceAll("(?s)<CHAR Id=\"301\">.*</CHAR>", ""));
        Path now = TestData.copy(old.getParent(), folder.resolve("new"));
        edit("level0_Final/ONCCdock_brawler.xml", "Health=5");
        Files.copy(mod.resolve("level0_Final/ONCCdock_brawler.xml"), now.resolve("ONCCdock_brawler.xml"));

        assertThat(report(gate(old.getParent(), now, "--balance", "--base", TestData.GAME_XML))
                        .findValuesAsText("fighter"))
                .containsOnly("brawler");
    }

    @ParameterizedTest
    @CsvSource({"guard_unarmed,AdditionalHealth=2000,harder", "brawler,Team=Konoko,easier"})
    void eachLimitGatesItsOwnDirection(String character, String value, String direction) throws IOException {
        editCharacter(character, value);
        String other = direction.equals("harder") ? "easier" : "harder";

        assertThat(gate("--max-" + direction + " 20 --duels 12 --allow-unmeasured")
                        .exit())
                .isEqualTo(1);
        assertThat(gate("--max-" + other + " 20 --duels 12").exit()).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "ONCCdock_sniper.xml,CentralDistance=24 PeripheralDistance=20,unaware-from-afar",
        "ONCCdock_sniper.xml,EarshotRadius=0,unaware-from-behind"
    })
    void theSensesAreFoughtFromAnUnawareStart(String file, String values, String scenario) throws IOException {
        edit("level0_Final/" + file, values);
        assertFailsIn(scenario);
    }

    @Test
    void blockingInAGroupIsFoughtInAGroup() throws IOException {
        replace("level0_Final/BINACJBOMelee Profile.xml", "<Group>60<", "<Group>0<");
        assertFailsIn("in-a-group");
    }

    private void assertFailsIn(String scenario) {
        Run run = gate("--max-shift 5 --duels 12 --against player:novice");

        assertThat(run.exit()).isEqualTo(1);
        assertThat(report(run).at("/balance/matches"))
                .anyMatch(match -> match.get("scenario").asText().equals(scenario)
                        && Math.abs(match.at("/shift/value").asDouble()) > 0.05);
    }

    @Test
    void aChangedModelFileIsNotMeasured() throws IOException {
        Path old = TestData.copy(TestData.GAME_XML, folder.resolve("old"));
        for (Path version : List.of(old, mod)) {
            Files.writeString(
                    version.resolve("level0_Final/OBANlift.xml"),
                    "<Oni><OBAN id=\"0\"><Import Path=\"lift.dae\" /></OBAN></Oni>");
            Files.writeString(version.resolve("level0_Final/lift.dae"), "slow");
        }
        assertThat(gate(old, mod, "--max-shift 0").exit()).isZero();

        Files.writeString(mod.resolve("level0_Final/lift.dae"), "fast");
        assertUnmeasured(old, mod, "lift.dae, which OBANlift imports, changed");
    }

    @Test
    void aChangedBinaryBehindItsXmlIsNotMeasured() throws IOException {
        String binary = "level0_Final/ONCCdock_guard.oni";
        Path old = TestData.copy(TestData.GAME_XML, folder.resolve("old"));
        Files.copy(TestData.GAME.resolve("oni/" + binary), old.resolve(binary));
        Files.copy(TestData.MODS.resolve("21700ToughGuards/oni/common/" + binary), mod.resolve(binary));

        assertUnmeasured(old, mod, "ONCCdock_guard.oni changed, and differs from its XML");
        assertThat(gate(mod, old, "--max-shift 0").exit()).isZero();
    }

    @Test
    void aWholeLevelThatDiffersIsNotMeasured() throws IOException {
        Path old = TestData.GAME.resolve("dat");
        Path now = TestData.copy(old, folder.resolve("levels"));
        assertThat(gate(old, now, "--max-shift 0").exit()).isZero();

        Files.write(now.resolve("level1_Final.raw"), new byte[] {1}, StandardOpenOption.APPEND);
        assertUnmeasured(old, now, "level1_Final.dat is a whole level");
    }

    @Test
    void anotherBaseGameIsNotMeasured() throws IOException {
        for (String version : List.of("old", "new")) {
            TestData.copy(
                    TestData.GAME_XML,
                    Files.createDirectory(folder.resolve(version)).resolve("game"));
            Files.copy(TestData.level0("ONCVdock_boss.xml"), folder.resolve(version + "/ONCVdock_boss.xml"));
            Files.writeString(folder.resolve(version + "/aiprof.toml"), "base = 'game'");
        }
        Path now = folder.resolve("new");
        GitRepository.commitAll(now);
        assertThat(gate(folder.resolve("old"), now, "--max-shift 0").exit()).isZero();
        assertThat(sinceHead(now).exit()).isZero();

        Files.writeString(
                now.resolve("aiprof.toml"),
                "base = ['game', '" + TestData.MODS.resolve("22000DoubleHealth").toAbsolutePath() + "']");
        assertUnmeasured(folder.resolve("old"), now, "The base game differs");
        assertThat(sinceHead(now).exit()).isOne();

        Files.writeString(now.resolve("aiprof.toml"), "base = 'game'");
        edit("../new/game/level0_Final/ONCCdock_brawler.xml", "Health=5000");
        assertUnmeasured(folder.resolve("old"), now, "The base game differs");
        assertThat(sinceHead(now).exit()).isOne();
    }

    private static Run sinceHead(Path path) {
        return Run.of("diff", "--since", "HEAD", path, "--max-shift", 0);
    }
}
