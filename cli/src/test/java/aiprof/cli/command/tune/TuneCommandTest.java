package aiprof.cli.command.tune;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import aiprof.cli.JsonSchemas;
import aiprof.cli.Run;
import aiprof.cli.command.duel.ReportSchema;
import aiprof.model.testing.Generated;
import aiprof.model.testing.TestData;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TuneCommandTest {
    private static final String GUARD = "level0_Final/ONCCdock_guard.xml";
    private static final String QUICK = "guard_unarmed --against brawler --duels 100 --win-rate ";

    @TempDir
    Path mod;

    @BeforeEach
    void copyGame() {
        TestData.copy(TestData.GAME_XML, mod);
    }

    private static Run tune(String line, Object... more) {
        return Run.of(Stream.concat(Stream.of(("tune " + line).split(" ")), Stream.of(more))
                .toArray());
    }

    private JsonNode json(String line) {
        return JsonSchemas.checked(
                "tune", tune(line + " --format json", "--in", mod).out());
    }

    @Test
    void writesAValueThatAnotherSeedConfirms() {
        Run run = tune("guard_unarmed --against brawler --win-rate 0.5 --vary Health=40..400 --write", "--in", mod);
        JsonNode duel = JsonSchemas.parse(Run.of(
                        "duel",
                        "guard_unarmed",
                        "brawler",
                        "--in",
                        mod,
                        "--seed",
                        99,
                        "--duels",
                        4000,
                        "--format",
                        "json")
                .out());

        assertThat(run.exit()).isZero();
        assertThat(run.out()).contains("also changes player, guard_pistol and guard_charger");
        assertThat(duel.at("/fighters/0/winRate/value").asDouble()).isCloseTo(0.5, within(0.03));
        assertThat(TestData.read(mod.resolve(GUARD)).replaceFirst("<Health>\\d+<", "<Health>80<"))
                .isEqualTo(TestData.read(TestData.GAME_XML.resolve(GUARD)));
    }

    @Test
    void writesNothingWhenTheTargetIsOutOfReach() {
        Run run = tune(QUICK + "90% --vary Health=40..90 --write", "--in", mod);

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out()).contains("Out of reach");
        assertThat(mod.resolve(GUARD)).hasSameBinaryContentAs(TestData.GAME_XML.resolve(GUARD));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " --vary Health=100..400 --vary BlockSkill/Single"})
    void changesNothingThatIsOnTarget(String varied) {
        Run run = tune("guard_unarmed --against guard_unarmed --duels 20 --win-rate 0.5 --write" + varied, "--in", mod);

        assertThat(run.exit()).isZero();
        assertThat(run.out()).contains("0 trials", "Already on target");
        assertThat(mod.resolve(GUARD)).hasSameBinaryContentAs(TestData.GAME_XML.resolve(GUARD));
    }

    @Test
    void staysWithinAQuarterToFourTimesUnlessGivenBounds() {
        JsonNode report =
                json("boss_unarmed --against guard_unarmed --set b.Health=5 --duels 40 --win-rate 0.2 --write");

        assertThat(report.get("status").asText()).isEqualTo("out-of-reach");
        assertThat(report.get("edits")).isEmpty();
        assertThat(report.get("values"))
                .allSatisfy(value -> assertThat(value.get("value").asDouble()
                                / value.get("original").asDouble())
                        .isBetween(0.25, 4.0));
    }

    @Test
    void comesInEveryFormatAndOnAnyNumberOfThreads() throws IOException {
        Generated.assertCurrent("schemas/tune.schema.json", ReportSchema.of("tune", TuneJson.class));
        String line = QUICK + "0.3 --vary Health=40..400 --vary ONCC/DazedMinFrames=0.25..1s";

        JsonNode report = json(line + " --threads 1");

        assertThat(report).isEqualTo(json(line + " --threads 3"));
        assertThat(report.at("/values/1/low").asInt()).isEqualTo(15);
        assertThat(report.at("/confirmation/seed")).isNotEqualTo(report.at("/seed"));

        assertThat(tune(line + " --format markdown", "--in", mod).out()).startsWith("## Tuning");
        assertThat(tune(line + " --format csv", "--in", mod).out())
                .contains("win_rate,reached,ONCC dock_guard,Health,80,");
    }

    @Test
    void ranksTheFieldsOfAGroupInAnArena() {
        JsonNode report = json("guard_unarmed,count=2 --against brawler --arena corridor --win-rate 0.02 --duels 40");

        assertThat(report.get("ranking")).hasSize(8);
        assertThat(report.at("/values/0/field")).isEqualTo(report.at("/ranking/0/field"));
    }

    @Test
    void neverChoosesAValueThatIsAnError() {
        JsonNode report = json(QUICK + "0.9 --vary PeripheralDistance=10m..90m");

        assertThat(report.at("/values/0/value").asDouble()).isLessThanOrEqualTo(300);
        assertThat(report.get("notes").toString()).contains("peripheral-beyond-central");
        assertThat(tune(QUICK + "0.9 --vary PeripheralDistance=50m..90m", "--in", mod)
                        .err())
                .contains("would bring a new error");
    }

    @Test
    void anOpponentThatSharesTheProfileChangesToo() {
        JsonNode report =
                json("guard_unarmed --against guard_unarmed --duels 100 --win-rate 0.9 --vary Health=40..400");

        assertThat(report.at("/confirmation/after/value").asDouble()).isEqualTo(0.5);
        assertThat(report.get("notes").toString()).contains("shares a tuned profile");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--base xml", "--base dat", "--in oni"})
    void offersAPatchThatGivesTheTunedValue(String source, @TempDir Path pack) throws IOException {
        Path game = TestData.copy(TestData.GAME.resolve(source.split(" ")[1]), mod.resolve("game"));
        JsonNode report = JsonSchemas.parse(tune(
                        QUICK + "0.4 --vary Health=40..400 --write --format json",
                        "--in",
                        pack,
                        source.split(" ")[0],
                        game)
                .out());
        Path patch =
                pack.resolve("21000Tuned").resolve(report.at("/edits/0/path").asText());
        Files.createDirectories(patch.getParent());
        Files.writeString(patch, report.at("/edits/0/patch").asText());

        assertThat(report.at("/edits/0/written").asBoolean()).isFalse();
        assertThat(Run.of("diff", game, pack, "--base", game).out())
                .contains("Health: 80 -> " + report.at("/values/0/value").asInt());
    }

    @Test
    void saysHowToKeepAValueOfADefault() {
        assertThat(json("default --against default --duels 100 --win-rate 0.8 --vary Health --write")
                        .at("/edits/0/message")
                        .asText())
                .contains("aiprof new character");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "50|is not a rate",
                "NaN|is not a rate",
                "0.5 --vary Helth=1..2|Did you mean Health",
                "0.5 --vary Health=40|FIELD=LOW..HIGH",
                "0.5 --vary Health=1...5|FIELD=LOW..HIGH",
                "0.5 --vary Health=5..5|two different",
                "0.5 --vary Health=1m..2m|hit points",
                "0.5 --vary Class=1..2|not a quantity",
                "0.5 --vary AdditionalHealth|suggests no bounds"
            })
    void refusesWhatItCannotRead(String rest, String message) {
        Run run = tune(QUICK + rest, "--in", mod);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }
}
