package aiprof.cli.command.duel;

import aiprof.cli.report.ReportPage;
import aiprof.cli.report.ReportTable;
import aiprof.cli.report.simulation.SharedReportSections;
import aiprof.cli.report.simulation.SimulationReport;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.NumberText;
import aiprof.simulator.run.result.DuelResult;
import aiprof.simulator.study.advice.WhyAnswer;
import java.util.List;
import java.util.Locale;

/** Why a technique is or is not used. */
record WhyReport(List<WhyAnswer> answers, DuelResult result) implements SimulationReport {
    private static final String CAVEAT =
            "This rests on assumed sizes and timings, such as planning-radius, so the game may differ.";

    /** The data for the report's JSON output. */
    public record Data(long seed, long duels, List<WhyAnswer> answers) {}

    @Override
    public Data data() {
        return new Data(result.seed(), result.duels(), answers);
    }

    @Override
    public ReportPage page() {
        DuelReport duel = new DuelReport(result);
        ReportPage page = new ReportPage()
                .title(duel.title())
                .say(
                        NumberText.count(result.duels()) + " duels, "
                                + SharedReportSections.conditions(
                                        result.arena(), result.difficulty(), result.start(), result.seed()),
                        ReportPage.Tone.FAINT);
        SharedReportSections.interruption(page, result.interrupted());
        for (WhyAnswer answer : answers) {
            page.heading(EnglishWords.quote(answer.technique()) + " for "
                            + answer.side().toUpperCase(Locale.ROOT) + ": " + answer.fighter())
                    .say(answer.message());
            page.bullets(List.of((answer.origin() + (answer.advice().isEmpty() ? "" : ": " + answer.advice()))));
            if (answer.assumed()) {
                page.say(CAVEAT, ReportPage.Tone.FAINT);
            }
        }
        page.replayHere();
        SharedReportSections.assumptions(page, duel.notes(), result.assumedValues());
        return page;
    }

    @Override
    public ReportTable spreadsheet() {
        ReportTable table = new ReportTable()
                .words("fighter", "side", "technique", "obstacle", "message", "advice", "assumed", "place");
        answers.forEach(answer -> table.row(
                answer.fighter(),
                answer.side(),
                answer.technique(),
                answer.obstacle(),
                answer.message(),
                answer.advice(),
                Boolean.toString(answer.assumed()),
                answer.origin().toString()));
        return table;
    }

    @Override
    public List<String> assumptions() {
        return new DuelReport(result).assumptions();
    }
}
