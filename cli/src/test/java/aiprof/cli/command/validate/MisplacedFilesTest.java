package aiprof.cli.command.validate;

import static aiprof.cli.command.validate.Mod.GUARD;
import static aiprof.cli.command.validate.Mod.found;
import static aiprof.cli.command.validate.Mod.sample;
import static aiprof.cli.command.validate.Mod.with;
import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.Run;
import aiprof.model.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An edit under the wrong name, or in the wrong place, never passes as a part of the mod. */
class MisplacedFilesTest {
    private static final Path GAME = TestData.GAME.resolve("dat");
    private static final String PATCH =
            "@XML_TOOLS Version \"2.0\"\n@COMMAND Options \"--replace-all-values -n 9 -e Health\"\n";
    private static final String SCRIPT = "func void main(void)\n{\n    sleep 1\n}\n";

    @TempDir
    Path folder;

    private Mod mod;
    private Path guard;

    @BeforeEach
    void startMod() {
        mod = new Mod(folder.resolve("mod"));
        guard = mod.write("level0_Final/" + GUARD, with(sample(GUARD), "Health", "81"));
    }

    private Run pack(Path output) {
        return Run.of("pack", mod.folder(), "-o", output, "--base", GAME);
    }

    private Run pack() {
        return pack(folder.resolve("23000Mod"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ONCCdock_boss.xml.txt",
                "ONCCdock_boss.xlm",
                "ONCCdock_boss.oni-patch.TXT",
                "ONCCdock_boss.onipatch",
                "bsl/common/lab/main.bsl.txt",
                "Mod_Info.cfg.txt",
                "aiprof.toml.txt",
                "aiprof.tmol",
                ".aiprof.toml"
            })
    void aNameThatNothingReadsIsAnError(String name) {
        Path file = mod.write(name, "edited");

        assertThat(found(mod.asJson("--base", GAME), "misnamed-file")).containsExactly("error " + file.getFileName());
        assertThat(pack().exit()).isOne();
    }

    @Test
    void soIsAPatchOrABinaryInTheOthersFolder() throws IOException {
        mod.write("23000Mod/oni/common/level0_Final/ONCCdock_boss.oni-patch", PATCH);
        Files.copy(
                TestData.GAME.resolve("oni/level0_Final/ONCCdock_sniper.oni"),
                Files.createDirectories(mod.folder().resolve("23000Mod/patches/common/level0_Final"))
                        .resolve("ONCCdock_sniper.oni"));

        assertThat(found(mod.asJson("--base", GAME), "misnamed-file"))
                .containsExactly("error ONCCdock_boss.oni-patch", "error ONCCdock_sniper.oni");
    }

    @Test
    void aMergeConflictInAPatchIsAnError() {
        mod.write("ONCCdock_boss.oni-patch", PATCH + "<<<<<<< HEAD\n=======\n>>>>>>> theirs\n");

        assertThat(mod.validate("--base", GAME).out()).contains("error[patch-line-ignored]", "merge conflict");
    }

    @Test
    void notesAndBackupsAreNot() {
        mod.write("readme.txt", "text");
        mod.write("pom.xml.txt", "text");
        mod.write(GUARD + ".bak", "text");

        assertThat(mod.validate("--base", GAME, "--require-checked").exit()).isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ONCCdock_boss (1).xml",
                "ONCCdock_boss - Copy (2).xml",
                "ONCCdock_boss copy.xml",
                "ONCCdock_boss.xml.xml",
                "ONCCDock_Boss.xml",
                "onccdock_boss.xml"
            })
    void aNameThatMakesAnotherResourceIsAnErrorUnlessItIsGiven(String name) {
        Path file = mod.write(name, sample("ONCCdock_boss.xml"));

        assertThat(mod.validate("--base", GAME).out())
                .contains("error[misnamed-resource]", "Name the file ONCCdock_boss.");
        assertThat(Run.of("validate", file, "--base", GAME).exit()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"level1Final", "level_1_Final", "level1_Fianl", "level1_Final - Copy"})
    void soIsAFolderThatIsNearlyALevels(String name) {
        mod.write(name + "/BINACJBOCombat.xml", sample("BINACJBOCombat.xml"));
        mod.write("level1_fixes/ONCCdock_boss.xml", sample("ONCCdock_boss.xml"));

        assertThat(found(mod.asJson("--base", GAME), "misnamed-resource")).containsExactly("error BINACJBOCombat.xml");
    }

    @Test
    void newPutsNoCharacterInTheGlobalLevel() {
        assertThat(Run.of("new", "spawn", "extra", "--in", guard.getParent(), "--base", GAME)
                        .err())
                .contains("belongs to one level");
        assertThat(Run.of("new", "spawn", "extra", "--in", mod.folder()).exit()).isZero();
        assertThat(mod.folder().resolve("BINACJBOCharacter.xml")).exists();
    }

    @Test
    void charactersInTheGlobalLevelAreAnError() {
        String name = "BINACJBOCharacter.xml";
        mod.write("level0_Final/" + name, TestData.read(TestData.GAME_XML.resolve("level1_Final/" + name)));

        assertThat(found(mod.asJson("--base", GAME), "misnamed-resource")).containsExactly("error " + name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"level1_Final", "aiprof.toml"})
    @DisabledOnOs(OS.WINDOWS)
    void aLinkToNothingIsAnError(String name) throws IOException {
        Files.createSymbolicLink(mod.folder().resolve(name), folder.resolve("gone"));

        assertThat(found(mod.asJson("--base", GAME), "unreadable-file")).containsExactly("error " + name);
    }

    @Test
    void copiesOfAScriptMustAgree() {
        mod.write("bsl/common/lab/main.bsl", SCRIPT);
        mod.write("backup/bsl/common/lab/main.bsl", SCRIPT);
        assertThat(pack().out()).contains("copied    bsl/common/lab/main.bsl");

        mod.write("bsl/common/lab/main.bsl", SCRIPT.replace('1', '2'));
        assertThat(found(mod.asJson("--base", GAME), "conflicting-copies")).containsExactly("error main.bsl");
        assertThat(Run.of("diff", GAME, mod.folder()).err()).contains("are copies of bsl:lab/main.bsl");
    }

    @Test
    void packDropsNoScript() {
        mod.write("scripts/lab/main.bsl", SCRIPT);
        assertThat(pack().err()).contains("main.bsl' would be left out");

        mod.write("aiprof.toml", "exclude = 'scripts'");
        assertThat(pack().exit()).isZero();
    }

    @Test
    void packKeepsToTheModsThresholds() {
        mod.write("aiprof.toml", "require-checked = true");
        Path output = folder.resolve("23000Mod");

        assertThat(Run.of("pack", mod.folder(), "-o", output).exit()).isOne();
        assertThat(output).doesNotExist();
        assertThat(pack().exit()).isZero();
    }

    @Test
    void anEditInAPackedFolderIsNotChecked() {
        pack(mod.folder().resolve("23000Mod"));
        mod.write("23000Mod/.DS_Store", "");
        assertThat(mod.validate("--base", GAME, "--require-checked").exit()).isZero();

        mod.write("23000Mod/patches/common/level0_Final/ONCCdock_boss.oni-patch", "broken");
        Run run = mod.validate("--base", GAME, "--require-checked");
        assertThat(run.exit()).isOne();
        assertThat(run.out()).contains("ONCCdock_boss.oni-patch");
    }

    @Test
    void nothingIsStartedWhereTheModWouldNotReadIt() {
        mod.write("aiprof.toml", "exclude = 'level1_Final'");

        assertThat(Run.of("set", "guard_unarmed", "AdditionalHealth=5", "--in", mod.folder(), "--base", GAME)
                        .err())
                .contains("would be no part of the mod");
        assertThat(Run.of("new", "spawn", "extra", "--from", "guard_unarmed", "--in", mod.folder(), "--base", GAME)
                        .err())
                .contains("would be no part of the mod");
        assertThat(mod.folder().resolve("level1_Final")).doesNotExist();
    }

    @Test
    void setLeavesTheBaseGameAlone() {
        Path game = TestData.copy(TestData.GAME_XML, folder.resolve("game"));
        Path boss = game.resolve("level0_Final/ONCCdock_boss.xml");

        assertThat(Run.of("set", boss, "Health=9", "--in", mod.folder(), "--base", game)
                        .err())
                .contains("only read");
        assertThat(boss).hasSameBinaryContentAs(TestData.level0("ONCCdock_boss.xml"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void norDoesAnEditReachItThroughALink() throws IOException {
        Path game = TestData.copy(TestData.GAME_XML, folder.resolve("game"));
        Path boss = game.resolve("level0_Final/ONCCdock_boss.xml");
        Files.createSymbolicLink(guard.resolveSibling(boss.getFileName()), boss);

        assertThat(Run.of("set", "dock_boss", "Health=9", "--in", mod.folder(), "--base", game)
                        .err())
                .contains("only read");
        assertThat(boss).hasSameBinaryContentAs(TestData.level0("ONCCdock_boss.xml"));
    }

    @Test
    void aReadOnlyFileStaysWhoeverRunsAiprof() {
        assertThat(guard.toFile().setReadOnly()).isTrue();

        assertThat(Run.of("set", guard, "Health=9").err()).contains("read-only");
        assertThat(guard.toFile().setWritable(true)).isTrue();
    }

    @Test
    void aRuleThatLacksItsDataSaysSo() {
        mod.write("level0_Final/" + GUARD, with(sample(GUARD), "BodySet", "TRBSmisspelt"));
        mod.write("ONWCdk_pistol.xml", with(sample("ONWCdk_pistol.xml"), "Geometry", "gun.dae"));
        String characters = TestData.read(TestData.GAME_XML.resolve("level1_Final/BINACJBOCharacter.xml"));
        mod.write("level1_Final/BINACJBOCharacter.xml", characters.replaceAll("<Lost>\\w+<", "<Lost>FindAlarm<"));
        mod.write(
                "level9_Final/BINACJBOWeapon.xml",
                "<Objects>" + "<WEAP><Class>dk_pistol</Class></WEAP>".repeat(40) + "</Objects>");

        assertThat(Mod.json(mod.asJson("--base", GAME)).get("notChecked").toString())
                .contains("'TRBSmisspelt' exists", "need the Console animation", "takes 40 of the level's 64 weapons")
                .doesNotContain("M3GMgun");
    }
}
