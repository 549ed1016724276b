package aiprof.cli.command.playtest;

import aiprof.cli.report.ReportTable;
import aiprof.cli.report.simulation.SharedReportSections;
import aiprof.model.source.EnglishWords;
import aiprof.model.workspace.names.PartnerLookup;
import aiprof.simulator.run.stats.Estimate;
import aiprof.simulator.study.playtest.PlaytestResult;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A playtest as one flat table, with a row for each result, exploit and counter. */
final class PlaytestTableBuilder {
    private PlaytestTableBuilder() {}

    static ReportTable of(PlaytestResult data) {
        ReportTable table = new ReportTable().words("row", "enemy", "fighter", "difficulty", "set");
        Stream.of("player_win_rate", "health_lost", "seconds")
                .forEach(name -> table.figures(name, name + "_low", name + "_high"));
        String usual = EnglishWords.key(data.difficulty());
        for (PlaytestResult.Enemy enemy : data.enemies()) {
            for (PlaytestResult.Cost cost : enemy.results()) {
                table.row(cells(
                        List.of(
                                "result",
                                enemy.name(),
                                PartnerLookup.PREFIX + cost.skill(),
                                EnglishWords.key(cost.difficulty()),
                                ""),
                        cost.playerWinRate(),
                        cost.healthLost(),
                        cost.seconds()));
            }
            enemy.restrictions()
                    .forEach(restricted -> table.row(cells(
                            List.of("shift", enemy.name(), restricted.fighter(), usual, ""),
                            restricted.winRateShift(),
                            restricted.extraHealthLost())));
            for (PlaytestResult.Exploit exploit : enemy.exploits()) {
                table.row(cells(
                        List.of("exploit", enemy.name(), exploit.fighter(), usual, ""),
                        exploit.playerWinRate(),
                        exploit.healthLost()));
                Stream.concat(exploit.counter().stream(), exploit.otherCounters().stream())
                        .forEach(counter -> table.row(cells(
                                List.of(
                                        "counter",
                                        enemy.name(),
                                        exploit.fighter(),
                                        usual,
                                        String.join("; ", counter.assignments())),
                                counter.playerWinRate(),
                                counter.healthLost())));
            }
        }
        data.inARow()
                .forEach(row -> table.row(cells(
                        List.of("in_a_row", "", PartnerLookup.PREFIX + row.skill(), usual, ""), row.survivalRate())));
        return table;
    }

    private static List<String> cells(List<String> words, Estimate... figures) {
        return Stream.concat(
                        words.stream(),
                        Stream.of(figures)
                                .flatMap(figure -> SharedReportSections.estimateCells(Optional.of(figure)).stream()))
                .toList();
    }
}
