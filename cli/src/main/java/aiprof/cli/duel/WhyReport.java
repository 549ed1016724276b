package aiprof.cli.duel;

import aiprof.cli.page.Page;
import aiprof.cli.page.Table;
import aiprof.cli.sim.Sections;
import aiprof.cli.sim.SimReport;
import aiprof.model.source.Words;
import aiprof.simulator.insight.Answer;
import aiprof.simulator.insight.Figures;
import aiprof.simulator.result.DuelResult;
import java.util.List;
import java.util.Locale;

/** Why a technique is or is not used. */
record WhyReport(List<Answer> answers, DuelResult result) implements SimReport {
    private static final String CAVEAT =
            "This rests on assumed sizes and timings, such as planning-radius, so the game may differ.";

    /** The data for the report's JSON output. */
    public record Data(long seed, long duels, List<Answer> answers) {}

    @Override
    public Data data() {
        return new Data(result.seed(), result.duels(), answers);
    }

    @Override
    public Page page() {
        DuelReport duel = new DuelReport(result);
        Page page = new Page()
                .title(duel.title())
                .say(
                        Figures.count(result.duels()) + " duels, "
                                + Sections.conditions(
                                        result.arena(), result.difficulty(), result.start(), result.seed()),
                        Page.Tone.FAINT);
        Sections.interruption(page, result.interrupted());
        for (Answer answer : answers) {
            page.heading(Words.quote(answer.technique()) + " for "
                            + answer.side().toUpperCase(Locale.ROOT) + ": " + answer.fighter())
                    .say(answer.message());
            page.bullets(List.of((answer.origin() + (answer.advice().isEmpty() ? "" : ": " + answer.advice()))));
            if (answer.assumed()) {
                page.say(CAVEAT, Page.Tone.FAINT);
            }
        }
        Sections.assumptions(page, duel.notes(), result.assumedValues());
        return page;
    }

    @Override
    public Table spreadsheet() {
        Table table =
                new Table().words("fighter", "side", "technique", "obstacle", "message", "advice", "assumed", "place");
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
