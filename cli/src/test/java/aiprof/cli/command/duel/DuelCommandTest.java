package aiprof.cli.command.duel;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.JsonSchemas;
import aiprof.cli.Run;
import aiprof.cli.command.ExitCode;
import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.profile.ProfileKind;
import aiprof.model.testing.TestData;
import aiprof.model.testing.Workspaces;
import aiprof.validators.finding.Severity;
import aiprof.validators.runner.Validator;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DuelCommandTest {
    @TempDir
    Path folder;

    @Test
    void theDefaultsLackOnlyTheirMeshes() {
        String[] files = DefaultProfiles.KINDS.stream()
                .flatMap(kind -> Stream.of(
                        (kind.isObject() ? kind.collectionName() : kind + DefaultProfiles.NAME) + ".xml",
                        DefaultProfiles.text(kind)))
                .toArray(String[]::new);

        assertThat(Validator.check(Workspaces.of(files)).findings())
                .filteredOn(finding -> !finding.rule().equals("missing-mesh"))
                .noneMatch(finding -> finding.severity().isAtLeast(Severity.WARNING));
    }

    @Test
    void twoCopiesOfOneClassFight() throws IOException {
        String guard = TestData.read(TestData.level0("ONCCdock_guard.xml"));
        JsonNode result = json(
                "duel",
                write("old/ONCCguard.xml", guard),
                write("new/ONCCguard.xml", guard.replace("<Health>80<", "<Health>200<")));

        assertThat(result.get("verdict").asText()).isEqualTo("b-wins");
        assertThat(result.get("assumptions").toString())
                .contains(
                        "The melee profile 10 is not in the files given",
                        "animation set 'TRACdock_animations' is not in the files given");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<MELE><Notice>90</Notice></MELE>",
                "<ONWC><MaxShots>6</MaxShots><PredictionSpeed>900</PredictionSpeed></ONWC>",
                "<CMBT><Combat><ShortRange>30</ShortRange></Combat></CMBT>",
                "<ONCC><Health>70</Health></ONCC>",
                "<CHAR><AdditionalHealth>5</AdditionalHealth></CHAR>"
            })
    void anyOneFragmentIsEnoughToFight(String fragment) throws IOException {
        Path file = write("typed.xml", fragment);
        JsonNode result = json("duel", file, file);

        assertThat(result.at("/fighters/0/wins").asInt()).isPositive();
        assertThat(result.get("assumptions").toString())
                .contains("Defaults fill the gaps", "OniSplit would reject or misread");
    }

    @Test
    void onlyACrashOfThoseWhoFightRefusesTheDuel() throws IOException {
        Path crowded = write(
                "crowded.xml",
                "<MELE><MeleeId>5</MeleeId><Attacks>"
                        + "<Technique><Moves><Attack Type=\"P\" /></Moves></Technique>".repeat(33)
                        + "</Attacks></MELE>");
        Path sound = write("sound.xml", DefaultProfiles.text(ProfileKind.MELE));
        Run refused = Run.of("duel", crowded, sound, "--format", "json");

        assertThat(refused.exit()).isEqualTo(ExitCode.GATE_FAILED);
        assertThat(refused.out()).isEmpty();
        assertThat(refused.err()).contains("too-many-techniques", "crowded.xml:1", "would crash the game");
        assertThat(json("duel", sound, sound).get("duels").asInt()).isEqualTo(40);
    }

    @Test
    void aCrashCountsWhereverItComesFrom() throws IOException {
        Path orphan = write(
                "ONCCorphan.xml",
                TestData.read(TestData.level0("ONCCdock_guard.xml")).replace("ONCVdock_guard", "ONCVgone"));

        assertThat(Run.of("duel", orphan, "brawler", "--in", folder, "--base", TestData.GAME_XML)
                        .err())
                .contains("missing-reference", "would crash the game");
        assertThat(Run.of("range", "guard_pistol", "--in", TestData.GAME_XML, "--set", "SkillIndex=99")
                        .err())
                .contains("SkillIndex", "would crash the game");
    }

    @ParameterizedTest
    @CsvSource({"--precision,2", "--arena,corridor", "--start,ambush"})
    void theRangeExplainsAnOptionThatItsHelpLeavesOut(String option, String value) {
        assertThat(Run.of("range", "--help").out()).contains("--distance").doesNotContain(option);
        assertThat(Run.of("range", "guard_pistol", "--in", TestData.GAME_XML, option, value)
                        .err())
                .contains(option)
                .doesNotContain("Unknown");
    }

    @Test
    void aShooterThatFiresFromNoDistanceIsPointedAtItsWeapon() {
        assertThat(ReportFormatsTest.inGame("range guard_pistol --duels 1 --set PredictionSpeed=0")
                        .out())
                .containsIgnoringWhitespaces("ONWCdk_pistol.xml:", "never fired this weapon");
    }

    @Test
    void aPackageHidesTheOneBelowIt() throws IOException {
        for (int health : new int[] {111, 222}) {
            write("20" + health + "Mod/Mod_Info.cfg", "NameOfMod -> Mod\nModVersion -> 1\n");
            write(
                    "20" + health + "Mod/oni/common/level0_Final/ONCCguard.xml",
                    DefaultProfiles.text(ProfileKind.ONCC).replace("<Health>100<", "<Health>" + health + "<"));
        }

        assertThat(json("duel", "guard", "default", "--in", folder)
                        .at("/fighters/0/health")
                        .asInt())
                .isEqualTo(222);
    }

    @Test
    void settingsReachTheFight() {
        Run run = ReportFormatsTest.inGame(
                "duel brawler guard_unarmed --duels 2 --format json --difficulty hard --distance 33 --assume time-limit=5 --set b.Weapon=dk_plasma --set a.Health=40 --set a.AIRateOfFire=3");
        JsonNode result = JsonSchemas.parse(run.out());

        assertThat(result.at("/fighters/0/health").asInt()).isEqualTo(50);
        assertThat(result.at("/fighters/1/crossingAim/shots").asInt()).isPositive();
        assertThat(result.get("frames").asInt()).isEqualTo(10);
        assertThat(result.get("assumptions").toString())
                .contains("Health is set to 40 in place of 120", "time-limit, overridden");
        assertThat(run.err()).contains("AIRateOfFire changes no fight");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            duel brawler nobody | guard_unarmed
            duel brawler brawler --set Health=5 | a. for the first
            duel brawler brawler --set a.Helth=5 | Did you mean Health
            duel brawler brawler --set a.AimRadius=5     | brawler,weapon=default
            duel brawler brawler --duels 0               | --duels must be
            duel brawler brawler --duels 9 --precision 2 | not both
            duel brawler brawler --distance NaN | --distance must be
            duel brawler brawler --arena pillars --distance 50 | spawn points
            duel brawler brawler --assume time-limt=5 | Did you mean time-limit
            duel brawler brawler --replay 0 | from 1 up
            range brawler | is unarmed
            range guard_pistol --precision 1 | number of sessions
            tournament brawler | from 2 to
            """)
    void wrongUsageSaysWhatToDo(String line, String advice) {
        Run run = Run.of(Stream.concat(Stream.of(line.split(" ")), Stream.of("--in", TestData.GAME_XML))
                .toArray());

        assertThat(run.exit()).isEqualTo(ExitCode.CANNOT_RUN);
        assertThat(run.err()).contains(advice);
    }

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private static JsonNode json(Object... arguments) {
        Run run = Run.of(Stream.concat(Stream.of(arguments), Stream.of("--duels", 40, "--format", "json"))
                .toArray());
        assertThat(run.exit()).as(run.err()).isZero();
        return JsonSchemas.checked("duel", run.out());
    }

    @Test
    void aTournamentOverAnEmptyModEntersTheGamesCharacters(@TempDir Path mod) {
        assertThat(Run.of("tournament", "--in", mod, "--base", TestData.GAME_XML, "--duels", 2)
                        .out())
                .contains("guard_pistol", "boss_unarmed");
    }
}
