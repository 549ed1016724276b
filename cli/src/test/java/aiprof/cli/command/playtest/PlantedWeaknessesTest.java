package aiprof.cli.command.playtest;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.JsonSchemas;
import aiprof.cli.Run;
import aiprof.model.testing.TestData;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PlantedWeaknessesTest {
    /** It cannot be floored, so that its blocks decide the fight and no knockdown leads to the next. */
    private static final List<String> STEADY = List.of("CantTouchThis=1", "BlockSkill/Single=100", "Notice=100");

    @Test
    void theLowKickIsAnExploitOnlyWhereTheEnemyCannotBlockLow() {
        List<String> planted = with(STEADY, "TRAMDOCKCOMblock_low/Flags=BlockHigh");
        JsonNode exploit = exploit(playtest("guard_unarmed", planted), "only=KD");
        JsonNode counter = Stream.concat(
                        Stream.of(exploit.get("counter")), exploit.get("otherCounters").findParents("field").stream())
                .filter(each -> each.path("value").asText().contains("BlockLow"))
                .findFirst()
                .orElseThrow();
        String fighter = exploit.get("fighter").asText();

        assertThat(counter.get("field").asText()).isEqualTo("TRAMDOCKCOMblock_low/Flags");
        assertThat(winRate(fighter, "guard_unarmed", planted)).isGreaterThan(0.9);
        assertThat(winRate(fighter, "guard_unarmed", with(planted, assignment(counter))))
                .isLessThan(0.5);
        assertThat(playtest("guard_unarmed", STEADY).findValuesAsText("fighter"))
                .noneMatch(name -> name.contains("only=KD"));
    }

    @Test
    void aLongDazeIsFoundByWhatAPairCosts() {
        List<String> planted = List.of("AIConstants/DazedMinFrames=300", "AIConstants/DazedMaxFrames=400");
        JsonNode daze = run("playtest", List.of("guard_unarmed", "--duels", "100"), "a.", planted)
                .at("/enemies/0/longDaze");

        assertThat(daze.get("enemies").asText()).isEqualTo("guard_unarmed,count=2");
        assertThat(daze.at("/line").asInt()).isEqualTo(71);
        assertThat(daze.at("/ordinaryHealthLost/value").asDouble())
                .isGreaterThan(daze.at("/healthLost/high").asDouble());
    }

    @Test
    void theLoopOfKnockdownsIsCounteredByASafeGetUpAndNoDazeIsBlamed() {
        JsonNode enemy = playtest("guard_unarmed", List.of());

        assertThat(assignment(exploit(enemy, "only=KD").get("counter")))
                .isEqualTo("TRAMDOCKgetup_fw/Flags=Atomic Invulnerable");
        assertThat(enemy.hasNonNull("longDaze")).isFalse();
    }

    @Test
    void anAnimationThatTheFighterLacksCannotBeSet() {
        Run run = Run.of(
                "duel", "brawler", "guard_unarmed", "--in", TestData.GAME_XML, "--set", "a.TRAMnone/Flags=Atomic");

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("has no animation called 'TRAMnone'");
    }

    private static JsonNode exploit(JsonNode enemy, String strategy) {
        return enemy.get("exploits").findParents("counter").stream()
                .filter(found -> found.get("fighter").asText().contains(strategy))
                .findFirst()
                .orElseThrow();
    }

    private static String assignment(JsonNode counter) {
        return counter.get("field").asText() + "=" + counter.get("value").asText();
    }

    private static List<String> with(List<String> values, String another) {
        return Stream.concat(values.stream(), Stream.of(another)).toList();
    }

    private static JsonNode playtest(String enemy, List<String> values) {
        return run("playtest", List.of(enemy, "--duels", "40"), "a.", values).at("/enemies/0");
    }

    private static double winRate(String player, String enemy, List<String> values) {
        return run("duel", List.of(player, enemy, "--duels", "40", "--seed", "7"), "b.", values)
                .findValue("winRate")
                .get("value")
                .asDouble();
    }

    private static JsonNode run(String command, List<String> arguments, String side, List<String> values) {
        Run run = Run.of(Stream.<Stream<?>>of(
                        Stream.of(command, "--format", "json", "--in", TestData.GAME_XML),
                        arguments.stream(),
                        values.stream().map(value -> "--set=" + side + value))
                .flatMap(part -> part)
                .toArray());
        assertThat(run.exit()).as(run.err()).isZero();
        return JsonSchemas.parse(run.out());
    }
}
