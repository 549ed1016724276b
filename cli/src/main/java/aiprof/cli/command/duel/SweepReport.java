package aiprof.cli.command.duel;

import aiprof.cli.report.RecordJsonWriter;
import aiprof.cli.report.ReportPage;
import aiprof.cli.report.ReportTable;
import aiprof.cli.report.simulation.SharedReportSections;
import aiprof.cli.report.simulation.SimulationReport;
import aiprof.model.source.NumberText;
import aiprof.simulator.study.SweepStudy;
import aiprof.simulator.world.assumption.AssumedValue;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A's win rate as one value changes. */
record SweepReport(String title, SweepStudy data, List<String> notes, List<AssumedValue> assumed)
        implements SimulationReport {
    private static final int BAR_WIDTH = 40;

    @Override
    public ReportPage page() {
        ReportPage page = new ReportPage().title(title);
        page.say(
                SharedReportSections.conditions(data.arena(), data.difficulty(), data.start(), data.seed()),
                ReportPage.Tone.FAINT);
        SharedReportSections.interruption(page, data.interrupted());
        page.chart("sweep", data.name(), data.points());
        ReportTable table = new ReportTable()
                .figures(data.name(), "Duels", "A wins", "95% interval")
                .words("");
        data.points()
                .forEach(point -> table.row(
                        textOf(point.value()),
                        NumberText.count(point.duels()),
                        NumberText.percent(point.winRate().value(), 1),
                        SharedReportSections.interval(point.winRate()),
                        "=".repeat((int) Math.round(point.winRate().value() * BAR_WIDTH))));
        page.table(table);
        SharedReportSections.assumptions(page, notes, assumed);
        return page;
    }

    @Override
    public ReportTable spreadsheet() {
        ReportTable table = new ReportTable().words("name");
        if (data.points().stream().allMatch(point -> point.value() instanceof Double)) {
            table.figures("value");
        } else {
            table.words("value");
        }
        table.figures("duels", "win_rate", "win_rate_low", "win_rate_high");
        data.points()
                .forEach(point -> table.row(Stream.concat(
                                Stream.of(data.name(), textOf(point.value()), Long.toString(point.duels())),
                                SharedReportSections.estimateCells(Optional.of(point.winRate())).stream())
                        .toList()));
        return table;
    }

    @Override
    public List<String> assumptions() {
        return SharedReportSections.sentences(notes, assumed);
    }

    private static String textOf(Object value) {
        return value instanceof Double number ? RecordJsonWriter.number(number) : value.toString();
    }
}
