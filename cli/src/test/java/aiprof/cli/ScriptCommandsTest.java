package aiprof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the commands other than {@code validate} do with level scripts. */
class ScriptCommandsTest {
    private static final Path OLD_INDEX = TestData.FIRST_RELEASE.resolve("two-levels.index");

    @TempDir
    Path folder;

    @Test
    void explainDescribesACommandAndSuggestsOne() {
        assertThat(Run.of("explain", "ai2_spawn").out())
                .contains("void ai2_spawn(string [string{force}])", "a CHAR's Name");
        assertThat(Run.of("explain", "ai2_spwan").err()).contains("Did you mean ai2_spawn?");
    }

    @Test
    void showListsTheScriptsThatUseACharacter() {
        Run show = Run.of("show", "harbour_boss", "--in", level("mod"), "--base", TestData.GAME_XML);

        assertThat(show.out()).containsPattern("script +call_boss +dock_main.bsl:48");
    }

    @Test
    void diffNamesTheFunctionsThatChanged() throws IOException {
        Path old = level("old");
        Path now = level("new");
        edit(now, "dock_main.bsl", "sleep(120);", "sleep(60);");
        edit(now, "dock_main.bsl", "left = 2", "left = 3");
        edit(now, "dock_boss.bsl", "arena_left", "arena_fled");
        edit(now, "dock_ai.bsl", ")\n{", ") { # only the layout\n");

        assertThat(Run.of("diff", old, now).out().lines())
                .containsExactly(
                        "bsl:dock_night/dock_boss.bsl",
                        "  + func arena_fled",
                        "  - func arena_left",
                        "bsl:dock_night/dock_main.bsl",
                        "  ~ var guards_left: 2 -> 3",
                        "  ~ func player_down");
    }

    @Test
    void packRefusesAScriptThatDoesNotLoad() throws IOException {
        write("mod/bsl/common/dock/main.bsl", "func main { win() // done\n}");
        write("mod/bsl/common/dock/notes.xml", "not XML");
        assertThat(Run.of("pack", folder.resolve("mod"), "-o", folder.resolve("90000Out"))
                        .out())
                .contains("script-syntax", "1 error");

        write("mod/bsl/common/dock/main.bsl", "func main { win(); }");
        assertThat(Run.of("pack", folder.resolve("mod"), "-o", folder.resolve("90000Out"))
                        .exit())
                .isZero();
        assertThat(folder.resolve("90000Out/bsl/common/dock/main.bsl")).hasContent("func main { win(); }");
    }

    @Test
    void anIndexStandsInForTheGamesScriptsWithoutTheirText() throws IOException {
        Path index = folder.resolve("game.index");
        Run.of("index", "--base", TestData.GAME_XML, "--base", level("game"), "-o", index);
        write(
                "mod/dock_night/extra.bsl",
                "func extra { guards_left = 1; second_wind(); third_wind(); ai2_spawn(\"nobody\"); }");

        assertThat(Files.readString(index))
                .contains("func void second_wind(void)")
                .doesNotContain("Something moves");
        assertThat(Run.of("validate", folder.resolve("mod"), "--base", index).out())
                .contains("third_wind", "no character 'nobody'", "1 error, 1 warning, 1 note")
                .doesNotContain("use but do not define", "lists were not supplied");
    }

    @Test
    void whatAnOldIndexLacksIsListedAsNotChecked() throws IOException {
        write("mod/manplant/extra.bsl", "func extra { second_wind(); chr_teleport(\"clerk\", 5); }");

        assertThat(Run.of("validate", folder.resolve("mod"), "--base", OLD_INDEX)
                        .out())
                .contains("0 errors, 0 warnings, 0 notes", "Functions and variables", "The index has no level objects");
    }

    private Path level(String name) {
        TestData.copy(TestData.LEVEL.resolve("xml"), folder.resolve(name));
        TestData.copy(TestData.LEVEL.resolve("bsl"), folder.resolve(name).resolve("bsl"));
        return folder.resolve(name);
    }

    private static void edit(Path level, String script, String old, String replacement) throws IOException {
        Path file = level.resolve("bsl/dock_night").resolve(script);
        Files.writeString(file, Files.readString(file).replace(old, replacement));
    }

    private void write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        Files.writeString(folder.resolve(path), text);
    }
}
