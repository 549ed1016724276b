package aiprof.cli.command.duel;

import aiprof.cli.report.ReportPage;
import aiprof.cli.report.ReportTable;
import aiprof.cli.report.simulation.SharedReportSections;
import aiprof.cli.report.simulation.SimulationReport;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.NumberText;
import aiprof.simulator.run.result.DuelBatchResult;
import aiprof.simulator.run.stats.Estimate;
import aiprof.simulator.study.SensitivityStudy;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** What moves a duel's result, and whether that result survives the assumed values. */
record SensitivityReport(DuelBatchReport duel, SensitivityStudy study, boolean interrupted)
        implements SimulationReport {
    private static final int MOST_NAMED = 3;

    /** What the JSON of a duel gains. */
    public record Addition(List<SensitivityStudy.Effect> sensitivity) {}

    @Override
    public ReportPage page() {
        DuelBatchResult result = duel.data();
        Estimate rate = result.side("a").get(0).winRate();
        ReportPage page = new ReportPage().title(duel.title());
        page.say(
                NumberText.count(study.unchanged().duels()) + " duels at each end of a value, "
                        + SharedReportSections.conditions(
                                result.arena(), result.difficulty(), result.start(), result.seed()),
                ReportPage.Tone.FAINT);
        SharedReportSections.interruption(page, interrupted);
        page.say(
                "A wins " + NumberText.percent(rate.value(), 1) + " (" + SharedReportSections.interval(rate)
                        + " by luck alone). " + (interrupted ? "" : trust(rate)),
                ReportPage.Tone.STRONG);
        if (study.oneSided()) {
            page.say(
                    "The fight is one-sided, so values that do not move the win rate are ranked by the health that is left, and then by time.");
        }
        for (TornadoChart chart : TornadoChart.of(study)) {
            page.heading(chart.title()).say("Unchanged, on the same duels: " + chart.shown(chart.centre()) + ".");
            page.chart("tornado", chart).code(chart.text());
        }
        page.heading("The strongest of " + study.tried() + " values").table(table());
        page.say(
                "Each value moves alone: a field from half to double, an assumed value over its plausible range. In the charts, - is the lower end and + the higher. Shift is in points of A's win rate, Health in points of A's lead in health left, and Seconds in the length of a duel.",
                ReportPage.Tone.FAINT);
        page.replayHere();
        SharedReportSections.assumptions(page, duel.notes(), result.assumedValues());
        return page;
    }

    @Override
    public ReportTable spreadsheet() {
        ReportTable table = new ReportTable().words("kind", "name").figures("from", "to");
        for (String measure : List.of("shift", "health_lead", "seconds")) {
            table.figures(measure, measure + "_low", measure + "_high");
        }
        for (SensitivityStudy.Effect effect : study.effects()) {
            List<String> cells = new ArrayList<>(List.of(EnglishWords.key(effect.kind()), effect.name()));
            cells.addAll(SharedReportSections.numbers(effect.from(), effect.to()));
            Stream.of(effect.winRate(), effect.healthLead(), effect.seconds())
                    .forEach(change -> cells.addAll(SharedReportSections.estimateCells(Optional.of(change.shift()))));
            table.row(cells);
        }
        return table;
    }

    @Override
    public Record data() {
        return duel.data();
    }

    @Override
    public List<Record> jsonParts() {
        return List.of(data(), new Addition(study.effects()));
    }

    @Override
    public List<String> assumptions() {
        return duel.assumptions();
    }

    private String trust(Estimate rate) {
        List<SensitivityStudy.Effect> moving = study.effects().stream()
                .filter(effect -> effect.kind() == SensitivityStudy.Source.ASSUMED
                        && !effect.shift().covers(0))
                .toList();
        if (moving.isEmpty()) {
            return "No one assumed value moves that by more than luck does.";
        }
        DoubleSummaryStatistics ends = moving.stream()
                .flatMapToDouble(effect -> DoubleStream.of(
                        effect.winRate().before(), effect.winRate().after(), rate.value()))
                .summaryStatistics();
        List<String> turning = moving.stream()
                .filter(effect -> (effect.winRate().before() - 0.5) * (rate.value() - 0.5) < 0
                        || (effect.winRate().after() - 0.5) * (rate.value() - 0.5) < 0)
                .map(SensitivityStudy.Effect::name)
                .toList();
        return "One assumed value at a time moves that from " + NumberText.percent(ends.getMin(), 0) + " to "
                + NumberText.percent(ends.getMax(), 0)
                + (turning.isEmpty()
                        ? ", and none changes who wins."
                        : ". Who wins depends on " + EnglishWords.shortList(turning, "and", MOST_NAMED) + ".");
    }

    private ReportTable table() {
        ReportTable table =
                new ReportTable().words("Value").figures("From", "To", "Shift", "95% interval", "Health", "Seconds");
        for (SensitivityStudy.Effect effect : study.effects()) {
            table.row(
                    effect.name(),
                    NumberText.brief(effect.from(), 4),
                    NumberText.brief(effect.to(), 4),
                    SharedReportSections.points(effect.shift().value()),
                    SharedReportSections.pointsInterval(effect.shift()),
                    withMargin(effect.healthLead().shift(), 100, 0),
                    withMargin(effect.seconds().shift(), 1, 1));
        }
        return table;
    }

    private static String withMargin(Estimate shift, double scale, int decimals) {
        return NumberText.signed(shift.value() * scale, decimals) + " \u00b1"
                + NumberText.fixed(shift.halfWidth() * scale, decimals);
    }
}
