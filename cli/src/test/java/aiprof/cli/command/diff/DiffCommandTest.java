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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiffCommandTest {
    private static final Path DAT = TestData.GAME.resolve("dat");
    private static final Path GUARD = TestData.level0("ONCCdock_guard.xml");
    private static final Path ALERT = TestData.MODS.resolve("21100AlertGuards");

    @Test
    void xmlAgainstItsOwnBinariesIsEmpty() {
        assertThat(Run.of("diff", TestData.GAME_XML, DAT))
                .isEqualTo(new Run(0, "", "No differences." + System.lineSeparator()));
    }

    @Test
    void aPackageIsComparedWithTheGameThatItPatches() {
        Run run = Run.of("diff", DAT, ALERT);
        assertThat(run.out())
                .contains(
                        "MELE DOCK_Guard",
                        "+ Attacks/Technique[Thrust kick]: Weight 20, Position CloseForward, Attack KF",
                        "~ AIConstants/VisionConstants/CentralDistance: 300 (");
        assertThat(run.err()).contains("3 changes in 3 resources.");
    }

    @Test
    void whatOneVersionLacksIsTheGames() {
        JsonNode changes = JsonSchemas.checked(
                        "diff",
                        Run.of(
                                        "diff",
                                        ALERT,
                                        TestData.MODS.resolve("21600DockDiver"),
                                        "--base",
                                        DAT,
                                        "--format",
                                        "json")
                                .out())
                .get("changes");
        assertThat(changes.findValuesAsText("change")).containsExactly("changed", "removed", "added", "changed");
        assertThat(changes.get(3).get("old").toString()).contains("\"380\"", "ONCCdock_guard.oni-patch\",\"line\":3");
    }

    @Test
    void aPatchOfSeveralResourcesTurnsOldIntoNew(@TempDir Path folder) throws IOException {
        Path patch = Files.writeString(
                folder.resolve("all.oni-patch"),
                Run.of("diff", DAT, ALERT, "--format", "oni-patch").out());
        assertThat(Run.of("diff", patch, ALERT, "--base", DAT).err()).startsWith("No differences.");
    }

    @Test
    void twoFilesAreVersionsWhateverTheirNames(@TempDir Path folder) throws IOException {
        Path edited = Files.writeString(
                folder.resolve("new.xml"), TestData.read(GUARD).replace("<Health>80<", "<Health>120<"));
        assertThat(Run.of("diff", GUARD, edited, "--format", "oni-patch").out().lines())
                .containsExactly(
                        "@XML_TOOLS Version \"2.0\"",
                        "@COMMAND Options \"--replace-all-values -n '120' -x '/Oni/ONCC/Health'\"");
    }

    @Test
    void aNameStaysTextInMarkdownAndOnATerminal(@TempDir Path folder) throws IOException {
        Path old = TestData.level0("BINACJBOMelee Profile.xml");
        Path edited = Files.writeString(
                folder.resolve("new.xml"), TestData.read(old).replaceFirst("<Name>Jab<", "<Name>a|&lt;b>\n&#x9b;<"));
        assertThat(Run.of("diff", old, edited, "--format", "markdown").out())
                .contains("a\\|\\<b\\>")
                .doesNotContain("\u009b");
        assertThat(Run.of("diff", old, edited).out()).hasLineCount(3).doesNotContain("\u009b");
    }

    @Test
    void aBrokenFileIsAFindingAndGivesNoPatch(@TempDir Path folder) throws IOException {
        Path edited = Files.writeString(
                folder.resolve("new.xml"), TestData.read(GUARD).replace("<Health>80<", "<Health>lots<"));
        Run run = Run.of("diff", GUARD, edited, "--format", "oni-patch");
        assertThat(List.of(run.exit(), run.out())).containsExactly(1, "");
        assertThat(run.err()).contains("bad-number");
    }

    @Test
    void aChangeThatAiprofDoesNotModelIsStillNamed(@TempDir Path folder) throws IOException {
        Path old = TestData.level0("TRAMDOCKCOMcomb_p.xml");
        Path edited = Files.writeString(
                folder.resolve("new.xml"), TestData.read(old).replaceFirst("(<EKey>\\d+) [^<]*", "$1 45 45 45"));
        assertThat(Run.of("diff", old, edited).out()).contains("~ Rotations");
        assertThat(Run.of("diff", old, edited, "--format", "oni-patch").exit()).isEqualTo(2);
    }

    @Test
    void aScriptsTargetIsNeverCalledTheSame() {
        Path scripted = TestData.MODS.resolve("22000DoubleHealth");
        assertThat(Run.of("diff", DAT, scripted).err()).contains("not compared", "@CUSTOM_CODE");
        assertThat(Run.of("diff", DAT, scripted, "--format", "oni-patch").exit())
                .isEqualTo(2);
    }
}
