package aiprof.cli.command.duel;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.JsonSchemas;
import aiprof.cli.Run;
import aiprof.model.testing.TestData;
import aiprof.simulator.world.assumption.Assumptions;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SensitivityTest {
    /** A tilde stands for a space inside an argument. */
    private static Run duel(String line) {
        return Run.of(Stream.concat(
                        Stream.of(("duel " + line).split(" ")).map(word -> word.replace('~', ' ')),
                        Stream.of("--in", TestData.GAME_XML))
                .toArray());
    }

    private static JsonNode ranking(String line) {
        return JsonSchemas.checked(
                        "duel", duel(line + " --sensitivity --format json").out())
                .get("sensitivity");
    }

    private static JsonNode named(JsonNode ranking, String name) {
        return ranking.findParents("name").stream()
                .filter(effect -> effect.get("name").asText().equals(name))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void ranksEachSidesFieldsAndTheAssumedValuesOfAnEvenFight() {
        JsonNode ranking = ranking("guard_pistol guard_pistol --duels 24");

        assertThat(named(ranking, "a.Health").at("/shift/low").asDouble()).isPositive();
        assertThat(named(ranking, "b.Health").at("/shift/high").asDouble()).isNegative();
        assertThat(named(ranking, "a.Health").get("from").asInt()).isEqualTo(40);
        assertThat(ranking.findValuesAsText("name")).anyMatch(name -> name.matches("a\\..*Damage"));
        assertThat(ranking.findValuesAsText("kind")).contains("field", "assumed");
        assertThat(ranking.findParents("kind").stream()
                        .map(effect -> -Math.abs(effect.at("/shift/value").asDouble()))
                        .toList())
                .isSorted();
        String everyValue = ranking.findParents("kind").stream()
                .map(effect -> (effect.get("kind").asText().equals("field") ? " --set " : " --assume ")
                        + effect.get("name").asText().replace(' ', '~') + "="
                        + effect.get("to").asText())
                .collect(Collectors.joining());
        assertThat(duel("guard_pistol guard_pistol --replay 1" + everyValue).exit())
                .isZero();
    }

    @Test
    void ranksAOneSidedFightByHealthAndTime(@TempDir Path folder) {
        String line = "brawler guard_unarmed --set a.Health=2000 --duels 12";
        JsonNode ranking = ranking(line);

        assertThat(ranking).allMatch(effect -> effect.at("/shift/value").asDouble() == 0);
        assertThat(ranking.at("/0/shownBy").asText()).isEqualTo("health-lead");
        assertThat(named(ranking, "b.Health").at("/seconds/shift/low").asDouble())
                .isPositive();

        Path page = folder.resolve("report.html");
        assertThat(duel(line + " --sensitivity --html " + page).out())
                .contains("one-sided", "A's lead in health")
                .containsPattern("-+\\|\\++|\\++\\|-+");
        assertThat(TestData.read(page)).contains("data-chart=\"tornado\"");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyAssumedValueCanBeFoughtAtTheEndsOfItsRange(boolean high) {
        String ends = Assumptions.defaults().all().stream()
                .map(value -> " --assume " + value.key() + "=" + (high ? value.high() : value.low()))
                .collect(Collectors.joining());

        assertThat(duel("default+guard_pistol boss_launcher+brawler --duels 2" + ends)
                        .exit())
                .isZero();
    }

    @Test
    void aSweepGivesWhatSetGivesAtEachValue() {
        JsonNode points = sweep("a.Health=10,160,2000");
        JsonNode single = JsonSchemas.parse(duel("guard_unarmed brawler --duels 20 --set a.Health=160 --format json")
                .out());

        assertThat(points.at("/0/winRate/high").asDouble())
                .isLessThan(points.at("/2/winRate/low").asDouble());
        assertThat(points.at("/1/winRate")).isEqualTo(single.at("/fighters/0/winRate"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "b.ONCC/DazedMinFrames=0.25s,9|15",
                "body-radius=2.5,4|2.5",
                "a.Weapon=dk_pistol,none|\"dk_pistol\""
            })
    void aSweepTakesUnitsAssumedValuesAndNames(String argument, String first) {
        assertThat(sweep(argument).at("/0/value")).hasToString(first);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.Health|takes a field",
                "a.Health=1,,2|takes a field",
                "a.Health=1..9|takes a field",
                "Health=1,2|begins with a.",
                "a.Helth=1,2|Did you mean Health",
                "body-radius=2,x|must be a number",
                "a.Health=1,2 --sensitivity|only one of"
            })
    void refusesASweepThatItCannotRead(String argument, String message) {
        Run run = duel("guard_unarmed brawler --sweep " + argument);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }

    private static JsonNode sweep(String argument) {
        return JsonSchemas.checked(
                        "sweep",
                        duel("guard_unarmed brawler --duels 20 --format json --sweep " + argument)
                                .out())
                .get("points");
    }
}
