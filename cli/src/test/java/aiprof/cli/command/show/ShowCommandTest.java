package aiprof.cli.command.show;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.Run;
import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.profile.ProfileKind;
import aiprof.model.testing.TestData;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShowCommandTest {
    private static final Path ONI = TestData.GAME.resolve("oni");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dock_guard    | out to 30 m (300) within 20° of straight ahead, fading to nothing at 40°
            dock_guard    | CHAR guard_unarmed Class
            dk_launcher   | from 3.5 m (35, half of MinShootingDistance) to 81.63 m
            dk_launcher   | 10 on a hit; 40 in a blast of 2.4 m
            DOCK_Guard    | Double punch 50 21% 0.5 s 12 1.29 m CloseForward P PP
            DOCK_Guard    | Hip throw 15 6% 5 s 16 1.54 m
            Dock_Boss     | within 3 m Melee: hand to hand
            Dock_Boss     | CHAR boss_launcher CombatId
            guard_charger | Health 90
            ONCVdock_boss | ONCC dock_boss Variant
            """)
    void speaksAsADesignerDoes(String name, String expected) {
        Run run = Run.of("show", name, "--in", TestData.GAME.resolve("dat"));
        assertThat(run.out().replaceAll(" +", " ")).contains(expected);
        assertThat(run.out().lines().skip(2)).allMatch(line -> line.length() <= 100);
    }

    @Test
    void anUnarmedAlarmRunnerDoesNotShoot(@TempDir Path mod) throws IOException {
        Files.writeString(
                mod.resolve("BINACJBOCombat.xml"),
                DefaultProfiles.text(ProfileKind.CMBT).replace("<NoGunBehavior>Melee", "<NoGunBehavior>RunForAlarm"));
        Files.writeString(
                mod.resolve("BINACJBOCharacter.xml"),
                DefaultProfiles.text(ProfileKind.CHAR).replace("<Name>default", "<Name>runner"));

        assertThat(Run.of("show", "runner", "--in", mod).out())
                .contains("HoldAndFire: runs for a console", "HoldAndFire: hand to hand")
                .doesNotContain("shoots");
    }

    @Test
    void xmlFromABinaryIsOniSplitsExport() {
        List<Path> exports = TestData.filesUnder(TestData.GAME_XML).stream()
                .filter(file -> !file.getFileName().toString().matches("(TRAM|BINA3RAP).*"))
                .toList();
        assertThat(exports).hasSize(16).allSatisfy(file -> {
            String name = file.getFileName().toString().replace(".xml", "");
            assertThat(Run.of("show", name, "--in", ONI, "--format", "xml").out())
                    .isEqualToNormalizingNewlines(TestData.read(file));
        });
    }

    @Test
    void jsonHasTheFields() throws IOException {
        JsonNode profile = new ObjectMapper()
                .readTree(
                        Run.of("show", TestData.level0("BINACJBOMelee Profile.xml") + "#DOCK_Guard", "--format", "json")
                                .out())
                .at("/profiles/0");
        assertThat(profile.at("/id").asInt()).isEqualTo(10);
        assertThat(profile.at("/fields/Attacks/0/Moves/0/Position/MaxRunInDist").asInt())
                .isEqualTo(20);
    }

    @Test
    void listsWhatIsThereAndRefusesWhatIsNot() {
        assertThat(Run.of("show", "--in", ONI).out()).contains("guard_pistol", "DOCK_Boss", "dk_plasma");
        Run unknown = Run.of("show", "dock_gaurd", "--in", ONI);
        assertThat(unknown.exit()).isEqualTo(2);
        assertThat(unknown.err()).contains("Did you mean 'dock_guard'?");
    }
}
