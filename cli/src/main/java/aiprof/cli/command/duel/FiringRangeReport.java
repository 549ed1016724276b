package aiprof.cli.command.duel;

import aiprof.cli.report.ReportPage;
import aiprof.cli.report.ReportTable;
import aiprof.cli.report.simulation.SharedReportSections;
import aiprof.cli.report.simulation.SimulationReport;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.NumberText;
import aiprof.simulator.run.result.FiringRangeStatistics;
import java.util.List;
import java.util.stream.Stream;

/** One shooter's hits and errors, by distance. */
record FiringRangeReport(FiringRangeStatistics data) implements SimulationReport {
    @Override
    public ReportPage page() {
        String pace = data.speed() > 0 ? " at " + NumberText.brief(data.speed()) + " u/s" : "";
        ReportPage page = new ReportPage()
                .title(data.name() + " on the range, target: " + EnglishWords.key(data.target()) + pace);
        page.say(SharedReportSections.profiles(data.lineup()), ReportPage.Tone.FAINT);
        page.say(
                EnglishWords.count(data.sessions(), "one-minute session") + ", " + EnglishWords.key(data.difficulty())
                        + " difficulty, seed " + data.seed(),
                ReportPage.Tone.FAINT);
        SharedReportSections.interruption(page, data.interrupted());
        data.aim().ifPresent(aim -> page.chart("range", data.distances(), aim));
        ReportTable table = SharedReportSections.aimTable("Distance").figures("Hit rate 95%", "Damage a shot");
        for (FiringRangeStatistics.Stand stand : data.distances()) {
            String label = NumberText.brief(stand.distance()) + " u";
            table.row(stand.aim()
                    .map(aim -> Stream.concat(
                                    SharedReportSections.aimRow(label, aim).stream(),
                                    Stream.of(
                                            stand.hitRate()
                                                    .map(SharedReportSections::interval)
                                                    .orElse(""),
                                            NumberText.fixed(stand.damagePerShot(), 1)))
                            .toList())
                    .orElse(List.of(label, "0")));
        }
        data.aim()
                .filter(aim -> data.distances().size() > 1)
                .ifPresent(aim -> table.row(SharedReportSections.aimRow("All", aim)));
        page.table(table);
        data.aim()
                .ifPresent(aim -> page.say(SharedReportSections.errorSources(aim))
                        .say(
                                "A lead above 0 is ahead of the target, and one below 0 lags behind it.",
                                ReportPage.Tone.FAINT));
        if (data.distances().stream().anyMatch(stand -> stand.aim().isEmpty())) {
            page.say(
                    "An AI holds fire inside half its weapon's MinShootingDistance, beyond MaxShootingDistance or the reach of its arc, and where it cannot bring its aim to bear.");
        }
        SharedReportSections.insights(page, data.insights());
        page.replayHere();
        SharedReportSections.assumptions(page, data.lineup().notes(), data.assumedValues());
        return page;
    }

    @Override
    public ReportTable spreadsheet() {
        ReportTable table = new ReportTable()
                .words("fighter", "target")
                .figures("speed", "distance", "hit_rate", "hit_rate_low", "hit_rate_high")
                .figures(SharedReportSections.aimHeadings(""))
                .figures("damage_per_shot");
        for (FiringRangeStatistics.Stand stand : data.distances()) {
            table.row(Stream.of(
                            List.of(data.name(), EnglishWords.key(data.target())),
                            SharedReportSections.numbers(data.speed(), stand.distance()),
                            SharedReportSections.estimateCells(stand.hitRate()),
                            SharedReportSections.aimCells(stand.aim()),
                            SharedReportSections.numbers(stand.damagePerShot()))
                    .flatMap(List::stream)
                    .toList());
        }
        return table;
    }

    @Override
    public List<String> assumptions() {
        return SharedReportSections.sentences(data.lineup().notes(), data.assumedValues());
    }
}
