package aiprof.validators.runner;

import static aiprof.validators.testing.Mod.GUARD;
import static aiprof.validators.testing.Mod.SIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import aiprof.model.testing.TestData;
import aiprof.validators.finding.FindingHiddenReason;
import aiprof.validators.policy.Project;
import aiprof.validators.policy.RuleSelection;
import aiprof.validators.testing.Mod;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A finding is the mod's where the mod changed what it rests on, in whichever file the fault lies. */
class BlameTest {
    private static final Path VICTIM_DROPPED = TestData.ROOT.resolve("faults/victim-animation-dropped");
    private static final String PATCH =
            "@XML_TOOLS Version \"2.0\"\n@COMMAND Options \"--replace-all-values -n '%s' -e '%s'\"\n";

    private Mod game;
    private Mod mod;

    @BeforeEach
    void plant(@TempDir Path folder) {
        game = new Mod(folder.resolve("game"));
        game.write("level0_Final/" + GUARD, Mod.farSighted());
        mod = new Mod(folder.resolve("mod"));
    }

    @ParameterizedTest
    @CsvSource({"Health,500,0", "PeripheralDistance,901,1", "CentralDistance,24,1"})
    void aFindingIsInheritedUntilOneOfItsValuesChanges(String tag, int value, int shown) throws IOException {
        Path whole = mod.write(GUARD, Mod.with(Mod.farSighted(), tag, value));
        assertThat(mod.found(SIGHT, game.folder())).hasSize(shown);

        Files.delete(whole);
        mod.write("ONCCdock_guard.oni-patch", PATCH.formatted(value, tag));
        assertThat(mod.found(SIGHT, game.folder())).hasSize(shown);
    }

    /** The finding is on PatrolPathId, and its message does not tell which job the character has. */
    @ParameterizedTest
    @CsvSource({"AdditionalHealth,5,0", "Type,None,1", "Type,Idle,0", "PatrolPathId,5,1", "PatrolPathId,4,0"})
    void aFindingIsInheritedUntilAValueThatItPointsToChanges(String tag, String value, int shown) throws IOException {
        String list = "level1_Final/BINACJBOCharacter";
        String idle = TestData.read(TestData.GAME_XML.resolve(list + ".xml"))
                .replaceAll("(?s)<CHAR (?!Id=\"304\").*?</CHAR>", "");
        idle = Mod.with(Mod.with(idle, "Type", "Idle"), "PatrolPathId", 4);
        game.write(list + ".xml", idle);

        Path whole = mod.write(list + ".xml", Mod.with(idle, tag, value));
        assertThat(mod.found("ignored-job")).hasSize(1);
        assertThat(mod.found("ignored-job", game.folder())).hasSize(shown);

        Files.delete(whole);
        mod.write(list + ".oni-patch", PATCH.formatted(value, tag));
        assertThat(mod.found("ignored-job", game.folder())).as("patched").hasSize(shown);

        mod.write(list + ".xml", idle);
        assertThat(mod.found("ignored-job", game.folder())).as("a patched copy").hasSize(shown);
    }

    @ParameterizedTest
    @CsvSource({"Health,0,true", "Health,0,false", "GoForGunChance,1,true", "GoForGunChance,1,false"})
    void aFindingInAPatchedFileIsInheritedUntilAValueInAnotherFileChanges(String tag, int shown, boolean byPatch) {
        String list = "level1_Final/BINACJBOCharacter";
        String unarmed = TestData.read(TestData.GAME_XML.resolve(list + ".xml"))
                .replaceAll("(?s)<CHAR (?!Id=\"303\").*?</CHAR>", "")
                .replaceFirst(
                        "<Flags>[^<]*</Flags>(?=\\s*<Class>)|<Flags />(?=\\s*<Class>)", "<Flags>InfiniteAmmo</Flags>");
        game.write(list + ".xml", unarmed);
        mod.write(list + ".oni-patch", PATCH.formatted(5, "AdditionalHealth"));
        if (byPatch) {
            mod.write("ONCCdock_guard.oni-patch", PATCH.formatted(51, tag));
        } else {
            mod.write(GUARD, Mod.with(Mod.farSighted(), tag, 51));
        }

        assertThat(mod.found("ignores-guns", game.folder())).hasSize(shown);
    }

    @ParameterizedTest
    @CsvSource({
        "900,Health,5,ONCCdock_guard.xml",
        "180,PeripheralDistance,900,ONCCdock_guard.oni-patch",
        "180,CentralDistance,24,ONCCdock_guard.oni-patch"
    })
    void aFaultInAPatchedFileOfTheModIsReportedWhereItArose(int sight, String tag, int value, String file) {
        mod.write("oni/level0_Final/" + GUARD, Mod.with(Mod.sample(GUARD), "PeripheralDistance", sight));
        mod.write("patches/level0_Final/ONCCdock_guard.oni-patch", PATCH.formatted(value, tag));

        assertThat(mod.found(SIGHT)).containsExactly("error " + file);
    }

    @Test
    void aPatchOfAnotherFileLeavesAFindingInherited() {
        game.write("level0_Final/ONWCdk_pistol.xml", Mod.sample("ONWCdk_pistol.xml"));
        mod.write(GUARD, Mod.farSighted());
        mod.write("ONWCdk_pistol.oni-patch", PATCH.formatted(11, "MaxShots"));

        assertThat(mod.found(SIGHT, game.folder())).isEmpty();
    }

    @Test
    void anAnimationsFindingIsInheritedToo() {
        String jab = "TRAMDOCKCOMcomb_p.xml";
        game.write(jab, CrashCheckTest.BLURRED_JAB);
        mod.write(jab, CrashCheckTest.BLURRED_JAB);

        assertThat(mod.found("blur-interval")).hasSize(1);
        assertThat(mod.found("blur-interval", game.folder())).isEmpty();
    }

    @Test
    void anInheritedFindingIsCountedAndShownOnRequest() {
        mod.write(GUARD, Mod.farSighted());
        ProjectValidator showing = new ProjectValidator(new RuleSelection(Project.NONE, List.of(), List.of()), true);

        assertThat(mod.check(game.folder()).count(FindingHiddenReason.INHERITED))
                .isPositive();
        assertThat(Mod.found(showing.check(mod.project(game.folder()).load()), SIGHT))
                .hasSize(1);
    }

    @Test
    void aCopyUnderAnotherNameInheritsNothing() {
        mod.write("ONCCother.xml", Mod.farSighted());
        assertThat(mod.found(SIGHT, game.folder())).containsExactly("error ONCCother.xml");

        mod.write(GUARD, Mod.farSighted());
        assertThat(mod.found(SIGHT, game.folder())).containsExactly("error ONCCother.xml");
    }

    @Test
    void aFileOfTheGameInheritsNothingFromItself() {
        assertThat(new Mod(game.folder().resolve("level0_Final/" + GUARD)).found(SIGHT, game.folder()))
                .hasSize(1);
    }

    @Test
    void whatOniSplitRejectsIsNeverInherited() {
        String wrong = Mod.with(Mod.sample(GUARD), "Health", "much");
        game.write("level0_Final/" + GUARD, wrong);
        mod.write(GUARD, wrong);

        assertThat(mod.found("bad-number", game.folder())).hasSize(1);
    }

    @Test
    void anotherLevelsListInheritsNothing() {
        String list = "level%d_Final/BINACJBOCharacter.xml";
        String sound = TestData.read(TestData.GAME_XML.resolve(list.formatted(1)));
        String wrong = sound.replace("<Class>dock_brawler<", "<Class>nobody<");
        game.write(list.formatted(1), wrong);
        game.write(list.formatted(2), sound);
        mod.write(list.formatted(1), wrong);
        mod.write(list.formatted(2), wrong);

        assertThat(mod.check(game.folder()).findings())
                .filteredOn(finding -> finding.value().equals("nobody"))
                .singleElement()
                .matches(finding -> finding.origin().file().path().contains("level2_Final"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"xml", "dat"})
    void aModThatBreaksTheGamesThrowGetsTheFinding(String form) {
        assertThat(new Mod(VICTIM_DROPPED).check(TestData.GAME.resolve(form)).findings())
                .filteredOn(finding -> finding.message().contains("the game's MELE DOCK_Guard"))
                .singleElement()
                .matches(finding -> finding.origin().file().path().endsWith("TRACdock_animations.xml"));
    }

    @Test
    void soDoesOneThatAlsoPatchesTheBrokenProfile() {
        TestData.copy(VICTIM_DROPPED, mod.folder());
        mod.write("BINACJBOMelee Profile.oni-patch", PATCH.formatted(55, "Notice"));

        assertThat(mod.check(TestData.GAME_XML).findings())
                .anyMatch(finding -> finding.message().contains("Hip throw"));
    }

    @Test
    void soDoesOneThatBreaksTheGamesCharacters() {
        mod.write(
                "ONWCdk_pistol.xml",
                Mod.with(Mod.sample("ONWCdk_pistol.xml"), "ReloadAnimationType", "ReloadScreamer"));

        assertThat(mod.check(TestData.GAME_XML).findings()).anySatisfy(finding -> {
            assertThat(finding.message()).contains("the game's CHAR guard_pistol", "ReloadScreamer");
            assertThat(finding.origin().file().path()).endsWith("ONWCdk_pistol.xml");
        });
    }

    @Test
    void aChangeThatBreaksNothingBringsNoFindingOfTheGames() {
        mod.write(GUARD, Mod.with(Mod.sample(GUARD), "Health", "500"));
        mod.write("ONWCdk_pistol.oni-patch", PATCH.formatted(11, "MaxShots"));

        assertThat(mod.check(TestData.GAME_XML).findings()).isEmpty();
    }
}
