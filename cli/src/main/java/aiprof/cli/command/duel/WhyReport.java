package aiprof.cli.command.duel;

import aiprof.cli.report.ReportPage;
import aiprof.cli.report.ReportTable;
import aiprof.cli.report.simulation.SharedReportSections;
import aiprof.cli.report.simulation.SimulationReport;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.NumberText;
import aiprof.simulator.run.result.DuelBatchResult;
import aiprof.simulator.study.why.WhyAnswer;
import aiprof.simulator.study.why.WhyStudy;
import aiprof.simulator.world.assumption.AssumedValue;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Why a fighter does not do something, and the change that helped. */
record WhyReport(WhyStudy study, List<AssumedValue> assumed, boolean interrupted) implements SimulationReport {
    private static final String CAVEAT =
            "This rests on assumed sizes and timings, such as planning-radius, so the game may differ.";

    /** The data for the report's JSON output. */
    public record Data(long seed, long duels, long countedDuels, boolean interrupted, List<WhyAnswer> answers) {}

    @Override
    public Data data() {
        return new Data(
                study.duels().seed(), study.duels().duels(), study.countedDuels(), interrupted, study.answers());
    }

    @Override
    public ReportPage page() {
        DuelBatchResult result = study.duels();
        DuelBatchReport duel = new DuelBatchReport(result);
        ReportPage page = new ReportPage()
                .title(duel.title())
                .say(
                        NumberText.count(result.duels()) + " duels, "
                                + SharedReportSections.conditions(
                                        result.arena(), result.difficulty(), result.start(), result.seed()),
                        ReportPage.Tone.FAINT);
        SharedReportSections.interruption(page, interrupted);
        study.answers().forEach(answer -> describe(answer, page));
        page.replayHere();
        SharedReportSections.assumptions(page, duel.notes(), assumed);
        return page;
    }

    private void describe(WhyAnswer answer, ReportPage page) {
        page.heading(answer.title() + " for " + answer.side().toUpperCase(Locale.ROOT) + ": " + answer.fighter())
                .say(answer.message());
        if (answer.effect().isPresent()) {
            page.bullets(List.of(answer.origin() + ": " + answer.advice() + " "
                    + effectOf(answer, answer.effect().get())));
        } else if (!answer.obstacle().equals("none") && !interrupted) {
            page.say("No change that was tried helped."
                    + (answer.technique().isEmpty() ? "" : " See " + answer.origin() + "."));
        }
        ReportTable steps = new ReportTable().words("Step").figures("Count");
        answer.effect().ifPresent(effect -> steps.figures("With the change"));
        answer.steps()
                .forEach(step -> steps.row(Stream.concat(
                                Stream.of(step.label(), NumberText.count(step.count())),
                                step.withAdvice().map(NumberText::count).stream())
                        .toList()));
        page.table(steps)
                .say(
                        ("Counted in " + NumberText.count(study.countedDuels()) + " fights. " + answer.situation())
                                .strip(),
                        ReportPage.Tone.FAINT);
        page.bullets(answer.alternatives().stream()
                .map(other -> "Or " + other.origin() + ": " + other.advice() + " "
                        + EnglishWords.quote(lastStep(answer).label()) + " then goes to "
                        + NumberText.count(other.count()) + ".")
                .toList());
        if (answer.assumed()) {
            page.say(CAVEAT, ReportPage.Tone.FAINT);
        }
    }

    private static String effectOf(WhyAnswer answer, WhyAnswer.AdviceEffect effect) {
        WhyAnswer.StepCount last = lastStep(answer);
        return "Tried with the same luck, " + EnglishWords.quote(last.label()) + " goes from "
                + NumberText.count(last.count()) + " to "
                + NumberText.count(last.withAdvice().orElseThrow())
                + effect.winRate()
                        .map(rate -> winRate(NumberText.percent(rate.before(), 0), NumberText.percent(rate.after(), 0)))
                        .orElse("")
                + ".";
    }

    private static String winRate(String before, String after) {
        return ", and its side's win rate " + (before.equals(after) ? "stays at " : "from " + before + " to ") + after;
    }

    private static WhyAnswer.StepCount lastStep(WhyAnswer answer) {
        return answer.steps().get(answer.steps().size() - 1);
    }

    @Override
    public ReportTable spreadsheet() {
        ReportTable table = new ReportTable()
                .words("fighter", "side", "technique", "obstacle", "message", "advice", "assumed", "place", "ability")
                .figures("count", "count_with_advice");
        study.answers()
                .forEach(answer -> table.row(
                        answer.fighter(),
                        answer.side(),
                        answer.technique(),
                        answer.obstacle(),
                        answer.message(),
                        answer.advice(),
                        Boolean.toString(answer.assumed()),
                        answer.origin().toString(),
                        answer.ability(),
                        Long.toString(lastStep(answer).count()),
                        lastStep(answer).withAdvice().map(String::valueOf).orElse("")));
        return table;
    }

    @Override
    public List<String> assumptions() {
        return SharedReportSections.sentences(new DuelBatchReport(study.duels()).notes(), assumed);
    }
}
