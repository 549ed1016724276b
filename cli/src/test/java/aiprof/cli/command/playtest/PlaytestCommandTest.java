package aiprof.cli.command.playtest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import aiprof.cli.JsonSchemas;
import aiprof.cli.Run;
import aiprof.cli.command.duel.ReportSchema;
import aiprof.model.testing.Generated;
import aiprof.model.testing.TestData;
import aiprof.simulator.study.playtest.PlaytestResult;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlaytestCommandTest {
    private static final String QUICK = " --duels 10 --no-exploits";

    @TempDir
    Path mod;

    @Test
    void aLevelIsListedEasiestFirstInEveryFormat() throws IOException {
        Generated.assertCurrent("schemas/playtest.schema.json", ReportSchema.of("playtest", PlaytestResult.class));
        JsonNode report = json("--level 1 --duels 4 --no-exploits");

        assertThat(report.at("/player/health").asInt()).isEqualTo(200);
        assertThat(report.at("/notFought/0/name").asText()).isEqualTo("sniper_pistol");
        assertThat(report.get("enemies"))
                .hasSize(7)
                .map(enemy -> lost(enemy, "regular"))
                .isSorted();
        assertThat(playtest("brawler --format markdown" + QUICK).out()).contains("## Playtest", "| brawler |");
        assertThat(playtest("brawler --format csv" + QUICK).out()).contains("result,brawler,player:novice,easy,");
        assertThat(playtest("brawler --html " + mod.resolve("page.html") + QUICK)
                        .exit())
                .isZero();
        assertThat(mod.resolve("page.html")).content().contains("difficultyCurve", "player:regular against brawler");
    }

    @Test
    void moreHealthCostsMoreAndSkillCostsLess() {
        JsonNode enemies = json("ONCCdock_brawler dock_brawler --set b.Health*=2 --duels 40 --no-exploits")
                .get("enemies");

        assertThat(enemies.at("/1/name").asText()).isEqualTo("dock_brawler");
        assertThat(lost(enemies.get(1), "regular")).isGreaterThan(1.3 * lost(enemies.get(0), "regular"));
        assertThat(enemies)
                .allSatisfy(enemy -> assertThat(
                                List.of(lost(enemy, "veteran"), lost(enemy, "regular"), lost(enemy, "novice")))
                        .isSorted());
    }

    @Test
    void withNoNamesItTakesWhatTheModChangesAndFightsAlikeOnesOnce() {
        for (String name : List.of("first", "second")) {
            inMod("new spawn " + name + " --from guard_unarmed");
        }
        inMod("set dock_boss Health=500");

        JsonNode enemies = json(QUICK.strip()).get("enemies");

        assertThat(enemies.findValuesAsText("name"))
                .filteredOn(name -> !name.equals("player"))
                .containsExactlyInAnyOrder("first", "boss_launcher", "boss_unarmed");
        assertThat(enemies.at("/0/alike/0").asText()).isEqualTo("second");
    }

    @ParameterizedTest
    @CsvSource({"FightModeTimer,oops,would reject or misread", "Variant,ONCVnowhere,would crash the game"})
    void aFaultyClassDoesNotHideBehindOneThatFightsAlike(String tag, String value, String complaint)
            throws IOException {
        for (String name : List.of("first", "second")) {
            inMod("new character " + name + " --from dock_guard");
        }
        Path second = mod.resolve("ONCCsecond.xml");
        Files.writeString(second, TestData.read(second).replaceFirst("<" + tag + ">[^<]*", "<" + tag + ">" + value));

        Run playtest = playtest(QUICK.strip());

        assertThat(playtest.out() + playtest.err()).containsIgnoringWhitespaces(complaint);
    }

    @Test
    void woundsAreCarriedFromOneFightToTheNext() {
        JsonNode veteran = json("guard_pistol guard_pistol guard_pistol guard_pistol guard_pistol --in-a-row" + QUICK)
                .at("/inARow/2");

        assertThat(veteran.at("/stops/1/healthAfter").asDouble())
                .isLessThan(veteran.at("/stops/0/healthAfter").asDouble() - 10);
        assertThat(veteran.findValues("died").stream()
                        .mapToDouble(JsonNode::asDouble)
                        .sum())
                .isPositive()
                .isCloseTo(1 - veteran.at("/survivalRate/value").asDouble(), within(1e-5));
    }

    @Test
    void aShortGunIsOutrangedAndItsRangeIsTheCounter() {
        String line = "guard_pistol --set MaxShootingDistance=40 --duels 60";
        JsonNode report = json(line);
        JsonNode exploit = report.findParents("counter").stream()
                .filter(found -> found.get("fighter").asText().endsWith("only=outrange"))
                .findFirst()
                .orElseThrow();

        assertThat(exploit.at("/counter/field").asText()).isEqualTo("MaxShootingDistance");
        assertThat(exploit.at("/counter/healthLost/low").asDouble())
                .isGreaterThan(exploit.at("/healthLost/high").asDouble());
        assertThat(inMod("duel " + exploit.get("fighter").asText() + " guard_pistol --duels 2")
                        .exit())
                .isZero();
    }

    @Test
    void theThreadCountChangesNothing() {
        assertThat(json("guard_unarmed --duels 20 --threads 1"))
                .isEqualTo(json("guard_unarmed --duels 20 --threads 3"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            enemy = 'guard_unarmed'; health-lost = [1, 150]; player-win-rate = ['60%', 1] | holds
            enemy = 'guard_unarmed'; health-lost = [150, inf]                            | broken
            enemy = 'guard_unarmed'; player-win-rate = [0, 0.5]; skill = 'veteran'       | broken
            order = ['guard_unarmed', 'brawler']; difficulty = 'hard'                    | holds
            order = ['brawler', 'guard_unarmed']                                         | broken
            enemy = 'guard_unarmed,melee=default,class=default'; health-lost = [0, inf]  | holds
            enemy = 'nobody'; exploits = false                                           | not-measured
            """)
    void theGateChecksEachExpectationHoweverFewTheDuels(String lines, String status) throws IOException {
        expect(lines);

        Run run = playtest("guard_unarmed --duels 2 --no-exploits --format json");

        assertThat(JsonSchemas.parse(run.out()).get("expectations").findValuesAsText("status"))
                .containsOnly(status);
        assertThat(run.exit()).isEqualTo(status.equals("holds") ? 0 : 1);
    }

    @Test
    void anExploitBreaksTheGateEvenWhereTheTableSkipsTheSearch() throws IOException {
        expect("exploits = false");

        Run run = playtest("guard_pistol --set MaxShootingDistance=40" + QUICK);

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out()).contains("aiprof.toml:1: broken.", "only=outrange");
    }

    @Test
    void aFightWithStandInsPassesNoGate() throws IOException {
        Files.copy(TestData.GAME_XML.resolve("level0_Final/ONCCdock_guard.xml"), mod.resolve("ONCCdock_guard.xml"));
        expect("health-lost = [0, inf]");

        Run run = Run.of("playtest", "--duels", 2, "--no-exploits", "--in", mod);

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out()).contains("not measured", "lack");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            enemy = 'brawler'                     | expects nothing
            helth-lost = [1, 2]                   | Did you mean 'health-lost'?
            player-win-rate = [60, 90]            | the least and the most
            health-lost = [90, 60]                | the least and the most
            health-lost = 60                      | the least and the most
            exploits = true                       | Write exploits = false
            order = ['brawler']                   | two enemies or more
            exploits = false; skill = 'expert'    | "novice", "regular" or "veteran"
            """)
    void aMistakeInAnExpectationIsShownOnItsLine(String lines, String message) throws IOException {
        expect(lines);

        Run run = playtest("brawler" + QUICK);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("aiprof.toml:", message);
    }

    @Test
    void overAnIndexWithoutValuesItDoesNotClaimThatNoEnemyChanged() {
        Path index = mod.resolve("game.index");
        Run.of("index", "--base", TestData.GAME_XML, "-o", index);

        Run run = Run.of(
                "playtest",
                "--in",
                TestData.REPOSITORY.resolve("testdata/dock-mods/21700ToughGuards"),
                "--base",
                index);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("No enemy can be fought", "--values");
    }

    @Test
    void withNothingToFightItSaysWhatToGive() {
        assertThat(playtest("--level 7").err()).contains("Level 7 has no characters", "Choose 1.");
        assertThat(playtest("--duels 2").err()).contains("There is no mod here");
    }

    @Test
    void tuneReachesACostThatThePlaytestThenShows() {
        Run run =
                inMod("tune brawler --against player:regular --health-lost 40 --vary Health --duels 200 --format json");
        JsonNode tuning = JsonSchemas.checked("tune", run.out());
        String health = tuning.at("/values/0/value").asText();

        assertThat(tuning.get("status").asText()).isEqualTo("reached");
        assertThat(lost(
                        json("brawler --duels 60 --no-exploits --set Health=" + health)
                                .at("/enemies/0"),
                        "regular"))
                .isCloseTo(40, within(15.0));
    }

    private void expect(String lines) throws IOException {
        Files.writeString(mod.resolve("aiprof.toml"), "[[expect]]\n" + lines.replace("; ", "\n") + "\n");
    }

    private static double lost(JsonNode enemy, String skill) {
        return enemy.get("results").findParents("skill").stream()
                .filter(cost -> cost.get("skill").asText().equals(skill)
                        && cost.get("difficulty").asText().equals("normal"))
                .findFirst()
                .orElseThrow()
                .at("/healthLost/value")
                .asDouble();
    }

    private JsonNode json(String line) {
        Run run = playtest(line + " --format json");
        assertThat(run.exit()).as(run.err()).isZero();
        return JsonSchemas.checked("playtest", run.out());
    }

    private Run playtest(String line) {
        return inMod("playtest " + line);
    }

    private Run inMod(String line) {
        return Run.of(Stream.concat(Stream.of(line.split(" ")), Stream.of("--in", mod, "--base", TestData.GAME_XML))
                .toArray());
    }
}
