package aiprof.cli.command.validate;

import static aiprof.cli.command.validate.Mod.GUARD;
import static aiprof.cli.command.validate.Mod.MELEE;
import static aiprof.cli.command.validate.Mod.SIGHT;
import static aiprof.cli.command.validate.Mod.found;
import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.Run;
import aiprof.model.testing.TestData;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A finding is the mod's where the mod changed what it rests on, in whichever file the fault lies. */
class BlameTest {
    private static final Path VICTIM_DROPPED = TestData.ROOT.resolve("faults/victim-animation-dropped");
    private static final String PATCH =
            "@XML_TOOLS Version \"2.0\"\n@COMMAND Options \"--replace-all-values -n '%s' -e '%s'\"\n";

    @TempDir
    Path folder;

    @Test
    void aFindingIsNotInheritedOnceItsOtherValueIsChanged() {
        Mod game = new Mod(TestData.copy(TestData.GAME_XML, folder.resolve("game")));
        game.write("level0_Final/" + GUARD, Mod.farSighted());
        Mod whole = new Mod(folder.resolve("whole"));
        Mod patch = new Mod(folder.resolve("patch"));

        whole.write(GUARD, Mod.with(Mod.farSighted(), "CentralDistance", "24"));
        patch.write("ONCCdock_guard.oni-patch", PATCH.formatted(24, "CentralDistance"));
        assertThat(List.of(whole, patch))
                .allSatisfy(mod -> assertThat(found(mod.asJson("--base", game.folder()), SIGHT))
                        .hasSize(1));

        whole.write(GUARD, Mod.with(Mod.farSighted(), "Health", "24"));
        patch.write("ONCCdock_guard.oni-patch", PATCH.formatted(24, "Health"));
        assertThat(List.of(whole, patch))
                .allSatisfy(mod -> assertThat(found(mod.asJson("--base", game.folder()), SIGHT))
                        .isEmpty());
    }

    @ParameterizedTest
    @ValueSource(strings = {"xml", "dat"})
    void aModThatBreaksTheGamesThrowGetsTheFinding(String form) {
        Run run = new Mod(VICTIM_DROPPED).asJson("--base", TestData.GAME.resolve(form));
        assertThat(Mod.json(run).get("findings"))
                .filteredOn(finding -> finding.get("message").asText().contains("the game's MELE DOCK_Guard"))
                .singleElement()
                .satisfies(finding -> assertThat(finding.get("file").asText()).endsWith("TRACdock_animations.xml"));
    }

    @Test
    void soDoesOneThatAlsoPatchesTheBrokenProfile() {
        Mod mod = new Mod(TestData.copy(VICTIM_DROPPED, folder));
        mod.write(MELEE.replace(".xml", ".oni-patch"), PATCH.formatted(55, "Notice"));
        assertThat(mod.validate("--base", TestData.GAME_XML).out()).contains("Hip throw");
    }

    @Test
    void soDoesOneThatBreaksTheGamesCharacters() {
        Mod mod = new Mod(folder);
        mod.write(
                "ONWCdk_pistol.xml",
                Mod.with(Mod.sample("ONWCdk_pistol.xml"), "ReloadAnimationType", "ReloadScreamer"));
        assertThat(Mod.json(mod.asJson("--base", TestData.GAME_XML)).get("findings"))
                .anySatisfy(finding -> {
                    assertThat(finding.get("message").asText())
                            .contains("the game's CHAR guard_pistol", "ReloadScreamer");
                    assertThat(finding.get("file").asText()).endsWith("ONWCdk_pistol.xml");
                });
    }

    @Test
    void aChangeThatBreaksNothingBringsNoFindingOfTheGames() {
        Mod mod = new Mod(folder);
        mod.write(GUARD, Mod.with(Mod.sample(GUARD), "Health", "500"));
        mod.write("ONWCdk_pistol.oni-patch", PATCH.formatted(11, "MaxShots"));
        assertThat(Mod.json(mod.asJson("--base", TestData.GAME_XML)).get("findings"))
                .isEmpty();
    }
}
