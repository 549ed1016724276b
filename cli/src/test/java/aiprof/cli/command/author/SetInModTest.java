package aiprof.cli.command.author;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.Run;
import aiprof.model.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code set} on the profiles of a whole mod, over the sample game. */
class SetInModTest {
    @TempDir
    Path mod;

    private Path game = TestData.GAME.resolve("oni");

    private Run run(Object... arguments) {
        return Run.withEnvironment(
                Map.of("AIPROF_BASE", game.toString()),
                Stream.concat(Stream.of(arguments), Stream.of("--in", mod)).toArray());
    }

    private String text(String file) {
        return TestData.read(mod.resolve(file));
    }

    @Test
    void aPatternCopiesTheGamesClassesAndNamesThePlayers() {
        Run run = run("set", "ONCC*", "Health*=1.25", "--except", "dock_sniper");

        assertThat(run.out())
                .contains("dock_boss: Health 250 -> 313", "'dock_guard' is the player's class")
                .doesNotContain("sniper");
        assertThat(TestData.filesUnder(mod)).hasSize(3);
        assertThat(text("level0_Final/ONCCdock_guard.xml"))
                .isEqualTo(TestData.read(TestData.level0("ONCCdock_guard.xml")).replace("<Health>80<", "<Health>100<"));
        assertThat(run("set", "dock_*", "Health-=10").out()).contains("Health 100 -> 90");
    }

    @Test
    void aDryRunAnUnchangedValueAndARefusalWriteNothing() {
        assertThat(run("set", "ONCC*", "Health+=5", "--dry-run").out()).contains("80 -> 85", "Would write");
        assertThat(run("set", "dock_guard", "Health/=3", "--dry-run").out()).contains("80 -> 27");
        assertThat(run("set", "dock_guard", "Health=80").out()).contains("is already 80");
        assertThat(run("set", "ONCC*", "Health+=5", "CentralDistance=1m").exit())
                .isEqualTo(1);
        assertThat(mod).isEmptyDirectory();
    }

    @Test
    void aNewPathGoesIntoTheOnlyLevelWhereItsCharacterCanFollowIt() {
        assertThat(run("new", "patrol", "Gate walk").out()).contains("level1_Final", "no such list for level 1");
        assertThat(run("set", "brawler", "Job/Type=Patrol", "PatrolPathId=Gate walk")
                        .exit())
                .isZero();
    }

    @Test
    void aWarningThatTheEditBringsIsShown() {
        Run run = run("set", "ONCC*", "Health-=70");

        assertThat(run.exit()).isZero();
        assertThat(run.out()).containsOnlyOnce("warning[").contains("ONCCdock_sniper: Health is -10");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dock_guard Health=+25                      | Write Health+=25 to add to it
            dock_guard Health/=0                       | divides by zero
            dock_guard Health*=much                    | is no plain number
            dock_guard Health*=1e30                    | out of range
            dock_guard CentralMax+=5deg                | Write the new angle
            brawler Health=1                           | It belongs to a character class
            brawler MeleeId+=1                          | needs a quantity
            brawler MeleeId=DOCK_Bos                   | Did you mean DOCK_Boss?
            ONCC* Health=1 --except dock_gaurd         | Did you mean 'dock_guard'?
            ONCCx* Health=1                            | There is no profile called
            MELE* Technique[Haymaker]/Weight=1         | DOCK_Guard: There is no field
            DOCK_Guard Technique-=Jabb                 | Did you mean Jab?
            dk_launcher Damage=1                       | DamageBlast
            Health=1 Notice=1                          | Say what to change first
            """)
    void whatIsUnclearIsRefused(String line, String message) {
        Run run = run((Object[]) ("set " + line).split(" "));

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(message);
        assertThat(mod).isEmptyDirectory();
    }

    @Test
    void aReferenceTakesANameAndFlagsAreAddedAndTaken() {
        assertThat(run(
                                "set",
                                "brawler",
                                "MeleeId=dock_boss",
                                "CombatId=Dock_Hold",
                                "OSD/Flags+=Boss Omniscient",
                                "OSD/Flags-=Boss")
                        .out())
                .contains("MeleeId 11 -> 13", "-> Omniscient");
        assertThat(mod.resolve("level1_Final/BINACJBOCharacter.xml")).exists();
    }

    @Test
    void anIdThatACharacterInAnotherLevelUsesIsKept() {
        TestData.copy(TestData.GAME_XML, mod);
        Path list = mod.resolve("level0_Final/BINACJBOMelee Profile.xml");

        Run run = Run.of("set", list, "--profile", "DOCK_Brawler", "MeleeId=201");

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out()).contains("missing-profile", "'brawler'");
    }

    @Test
    void aClassThatTheGameKeepsInSeveralLevelsIsChangedInEach(@TempDir Path original) throws IOException {
        for (String level : List.of("level1_Final", "level3_Final")) {
            Files.copy(
                    TestData.level0("ONCCdock_guard.xml"),
                    Files.createDirectory(original.resolve(level)).resolve("ONCCdock_guard.xml"));
        }
        game = original;

        assertThat(run("set", "ONCC*", "Health+=1").exit()).isZero();

        assertThat(List.of(text("level1_Final/ONCCdock_guard.xml"), text("level3_Final/ONCCdock_guard.xml")))
                .allMatch(copy -> copy.contains("<Health>81<"));
    }

    @Test
    void aPatchIsEditedWhereItWritesAValueAndExtendedWhereItDoesNot() {
        String patch = "patches/common/level0_Final/BINACJBOMelee Profile.oni-patch";
        run("new", "melee", "Warden", "--from", "DOCK_Guard", "--patch");

        assertThat(run("set", "Warden", "Notice=33", "Technique-=Jab").exit()).isZero();
        assertThat(run("new", "technique", "Rush", "--profile", "Warden", "--moves", "CloseForward P")
                        .exit())
                .isZero();
        assertThat(text(patch)).contains("<Notice>33<", "<Name>Rush<").doesNotContain("@COMMAND", "<Name>Jab<");
        assertThat(run("set", "DOCK_Boss", "Notice=44").exit()).isZero();
        assertThat(run("set", "DOCK_Boss", "Notice+=1").out()).contains("44 -> 45");

        assertThat(TestData.filesUnder(mod)).containsExactly(mod.resolve(patch));
        assertThat(run("show", "DOCK_Boss").out()).contains("45% of attacks");
    }

    @Test
    void theLastTechniqueOfAListCanBeRemovedAndAnotherAdded() {
        run("new", "melee", "Warden", "--from", "DOCK_Guard");
        while (run("set", "Warden", "Evades-=1").exit() == 0) {
            assertThat(text("BINACJBOMelee Profile.xml")).doesNotContain("\n\n");
        }
        assertThat(text("BINACJBOMelee Profile.xml")).endsWith("</Oni>").contains("<Evades />");

        assertThat(run("new", "technique", "Roll", "--profile", "Warden", "--moves", "RollLeft")
                        .out())
                .contains("in the Evades");
        assertThat(Run.of("fmt", mod, "--check").exit()).isZero();
    }

    @Test
    void aWeaponsFieldsReachItsProjectileAlsoThroughAVariable() {
        assertThat(run("set", "dk_pistol", "Damage+=2", "Speed*=1.1").out())
                .contains("Damage 10 -> 12", "Speed 1200 -> 1320");
        assertThat(run("set", "dk_plasma", "Damage*=1.5").out()).contains("20 to 24 -> 30 to 36");
        assertThat(text("level0_Final/BINA3RAPdk_plasma_p01.xml")).contains("<Random Min=\"30\" Max=\"36\" />");
        assertThat(run("set", "dk_plasma", "Damage=31").out()).contains("Variables/Float[damage]/Value", "-> 31");
        assertThat(run("set", "dk_launcher", "DamageBlast/Damage=77").exit()).isZero();
        assertThat(run("show", "dk_launcher").out()).contains("77");
    }

    @Test
    void aFightWithAProjectilesFieldSetIsTheFightAfterItIsWritten() {
        Object[] duel = {"duel", "guard_pistol", "brawler", "--duels", 20, "--threads", 1, "--format", "csv"};
        String before = run(duel).out();
        String tried = run(Stream.concat(Stream.of(duel), Stream.of("--set", "a.Damage*=3"))
                        .toArray())
                .out();

        run("set", "dk_pistol", "Damage*=3");

        assertThat(tried).isNotEmpty().isNotEqualTo(before).isEqualTo(run(duel).out());
    }

    @Test
    void tuneWritesAProjectilesDamage() {
        run("set", "dk_pistol", "Damage=1");

        Run tune = run(
                "tune",
                "guard_pistol",
                "--against",
                "brawler",
                "--win-rate",
                "0.5",
                "--vary",
                "Damage=1..30",
                "--precision",
                12,
                "--write");

        assertThat(tune.out()).contains("Wrote");
        assertThat(text("level0_Final/BINA3RAPdk_pistol_p01.xml")).doesNotContain("<Damage>1<");
    }

    @Test
    void noneOfSeveralEditsAtOnceIsLost() throws IOException {
        Path file = Files.copy(TestData.level0("ONCCdock_guard.xml"), mod.resolve("ONCCguard.xml"));

        List<CompletableFuture<Run>> runs = Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> Run.of("set", file, "Health+=1"), task -> new Thread(task).start()))
                .limit(5)
                .toList();

        assertThat(runs).allMatch(run -> run.join().exit() == 0);
        assertThat(TestData.read(file)).contains("<Health>85<");
    }

    @Test
    void aPatternPassesOverNothingThatItMayMean(@TempDir Path elsewhere) throws IOException {
        run("set", "dock_guard", "Health=81");
        Path broken = Files.writeString(mod.resolve("ONCCbroken.xml"), "<Oni><ONCC <<");
        assertThat(run("set", "ONCC*", "Health+=1").err()).contains("ONCCbroken too, which cannot be read");

        Files.delete(broken);
        Path index = elsewhere.resolve("names.index");
        Run.of("index", "--base", game, "-o", index);
        game = index;
        assertThat(run("set", "ONCC*", "Health+=1").err()).contains("--values");
        assertThat(text("level0_Final/ONCCdock_guard.xml")).contains("<Health>81<");
    }

    @Test
    void anIdThatOnlyTheGamesCharactersUseIsKept() {
        assertThat(run("set", "DOCK_Brawler", "MeleeId=201").exit()).isEqualTo(1);
        assertThat(mod).isEmptyDirectory();
    }

    @Test
    void tuneKeepsTheProportionsOfARandomRange() {
        Run tune = run(
                "tune",
                "sniper_plasma",
                "--against",
                "brawler",
                "--win-rate",
                "0.5",
                "--vary",
                "Damage=44..66",
                "--duels",
                4);

        assertThat(tune.out()).contains("40 to 48..60 to 72");
    }
}
