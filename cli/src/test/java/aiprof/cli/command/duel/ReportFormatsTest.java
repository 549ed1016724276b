package aiprof.cli.command.duel;

import static org.assertj.core.api.Assertions.assertThat;

import aiprof.cli.JsonSchemas;
import aiprof.cli.Run;
import aiprof.cli.report.TerminalTextWrapper;
import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.profile.ProfileKind;
import aiprof.model.testing.Generated;
import aiprof.model.testing.TestData;
import aiprof.simulator.run.replay.Replay;
import aiprof.simulator.run.result.DuelBatchResult;
import aiprof.simulator.run.result.FiringRangeStatistics;
import aiprof.simulator.run.result.TournamentResult;
import aiprof.simulator.study.SweepStudy;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReportFormatsTest {
    private static final String HOSTILE = "=1|<b>*x*\u202E";

    static Stream<Arguments> reports() {
        return Stream.of(
                Arguments.of(
                        "duel", "duel", DuelBatchResult.class, "duel guard_charger+brawler boss_launcher --duels 20"),
                Arguments.of(
                        "replay",
                        "duel --replay N",
                        Replay.class,
                        "duel guard_charger+brawler boss_launcher --replay 3"),
                Arguments.of(
                        "why",
                        "duel --why",
                        WhyReport.Data.class,
                        "duel guard_unarmed brawler --why Haymaker --duels 4"),
                Arguments.of(
                        "sweep",
                        "duel --sweep",
                        SweepStudy.class,
                        "duel guard_unarmed brawler --sweep a.Health=40,80 --duels 4"),
                Arguments.of("range", "range", FiringRangeStatistics.class, "range boss_launcher --duels 2"),
                Arguments.of("tournament", "tournament", TournamentResult.class, "tournament --duels 2"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("reports")
    void everyReportComesInEveryFormat(String name, String command, Class<? extends Record> data, String line)
            throws IOException {
        Generated.assertCurrent("schemas/" + name + ".schema.json", ReportSchema.of(command, data));

        assertThat(JsonSchemas.checked(name, inGame(line + " --format json").out())
                        .get("assumptions"))
                .isNotEmpty();
        assertThat(inGame(line).out().lines())
                .hasSizeGreaterThan(8)
                .allMatch(row -> TerminalTextWrapper.width(row) <= TerminalTextWrapper.PAGE);
        assertThat(inGame(line + " --format markdown").out()).startsWith("## ");
        List<CSVRecord> rows = CSVFormat.RFC4180
                .parse(new StringReader(inGame(line + " --format csv").out()))
                .getRecords();
        assertThat(rows)
                .hasSizeGreaterThan(2)
                .allMatch(row -> row.size() == rows.get(0).size());
    }

    @Test
    void theJsonKeepsTheNamesThatScriptsRelyOn() {
        JsonNode duel = JsonSchemas.parse(inGame("duel guard_charger brawler --duels 21 --seed 7 --format json")
                .out());
        JsonNode armed = duel.at("/fighters/0");
        JsonNode unarmed = duel.at("/fighters/1");

        assertThat(Stream.of("schemaVersion", "seed", "duels")
                        .map(key -> duel.get(key).asInt()))
                .containsExactly(1, 7, 21);
        assertThat(armed.get("wins").asInt()
                        + unarmed.get("wins").asInt()
                        + duel.get("draws").asInt())
                .isEqualTo(21);
        assertThat(Stream.of(
                        "/winRate/value",
                        "/winRate/low",
                        "/winRate/high",
                        "/aim/shots",
                        "/aim/hits",
                        "/aim/predictionError/mean",
                        "/crossingAim/predictionError/p50",
                        "/crossingAim/predictionError/p95"))
                .allMatch(path -> armed.at(path).isNumber());
        assertThat(unarmed.at("/techniques/0").fieldNames())
                .toIterable()
                .contains("name", "branch", "baseWeight", "meanWeight", "chosen", "share", "zeroedBy", "file", "line");
        assertThat(unarmed.at("/techniques/0/branch").asText()).isEqualTo("attack");
        assertThat(unarmed.get("side").asText()).isEqualTo("b");
        assertThat(List.of(unarmed.get("aim"), unarmed.get("crossingAim"))).allMatch(JsonNode::isNull);
        assertThat(duel.get("frames").asLong()).isPositive();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "duel guard_unarmed brawler --precision 2",
                "duel guard_charger sniper_plasma --duels 301",
                "duel guard_pistol,count=2 boss_launcher --arena pillars --duels 30",
                "range sniper_plasma --duels 6 --distance 90"
            })
    void theThreadCountChangesNoByte(String line) {
        assertThat(inGame(line + " --format json --threads 4").out())
                .isEqualTo(inGame(line + " --format json --threads 1").out());
    }

    /** A change to the model of combat shows here, as the figures that it moves. */
    @ParameterizedTest
    @CsvSource({"melee, guard_unarmed brawler", "guns, guard_charger sniper_plasma", "mixed, boss_launcher boss_unarmed"
    })
    void theGoldenResultsHold(String name, String fighters) throws IOException {
        String report = inGame("duel " + fighters + " --duels 100").out();

        Generated.assertCurrent(
                "testdata/golden/" + name + ".txt",
                report.substring(0, report.indexOf("Assumed")).stripTrailing() + "\n");
    }

    @Test
    void aNameStaysText(@TempDir Path folder) throws IOException {
        String name = HOSTILE.replace("<", "&lt;") + "y".repeat(40);
        Path melee = Files.writeString(
                folder.resolve("m.xml"),
                DefaultProfiles.text(ProfileKind.MELE).replace("<Name>Punch<", "<Name>" + name + "<"));
        Function<String, String> report = format -> Run.of("duel", melee, "default", "--duels", 2, "--format", format)
                .out();

        assertThat(report.apply("text"))
                .doesNotContain("\u202E")
                .satisfies(text -> assertThat(text.lines())
                        .allMatch(row -> TerminalTextWrapper.width(row) <= TerminalTextWrapper.PAGE));
        assertThat(report.apply("markdown")).contains("| \\=1\\|\\<b\\>\\*x\\*");
        assertThat(report.apply("csv")).contains("'=1|<b>");
    }

    static Run inGame(String line) {
        // Reports show the path, and the golden ones must not depend on where the checkout is.
        Path game = Path.of("").toAbsolutePath().relativize(TestData.GAME_XML.toAbsolutePath());
        Run run = Run.of(Stream.concat(Stream.of(line.split(" ")), Stream.of("--in", game))
                .toArray());
        assertThat(run.exit()).as(run.err()).isZero();
        return run;
    }
}
