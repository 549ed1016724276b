package aiprof.cli.diff;

import aiprof.cli.page.Page;
import aiprof.cli.page.Table;
import aiprof.cli.sim.RecordJson;
import aiprof.cli.sim.Sections;
import aiprof.model.source.Words;
import aiprof.simulator.assumed.AssumedValue;
import aiprof.simulator.balance.Balance;
import aiprof.simulator.insight.Figures;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The balance part of a diff's report.
 *
 * @param skipped a sentence for each fighter that could not be compared
 * @param notes what did not come from the files
 */
record BalanceReport(Balance balance, List<String> skipped, List<String> notes, List<AssumedValue> assumed) {
    private static final int MOST_NAMED = 8;

    Page addTo(Page page) {
        page.heading("Balance").say(verdict(), balance.passed() ? Page.Tone.STRONG : Page.Tone.FAILED);
        Sections.interruption(page, balance.interrupted());
        page.table(table()).bullets(Stream.concat(remarks(), skipped.stream()).toList());
        if (!balance.matches().isEmpty()) {
            page.say(
                    "Shifts are in points of win rate, with the same luck before and after: "
                            + Sections.conditions(
                                    balance.arena(), balance.difficulty(), balance.start(), balance.seed())
                            + ".",
                    Page.Tone.FAINT);
            Sections.assumptions(page, notes, assumed);
        }
        return page;
    }

    /** Writes the report's fields to the current JSON object. */
    void write(JsonGenerator json) throws IOException {
        json.writeFieldName("balance");
        RecordJson.write(json, balance);
        json.writeFieldName("notFought");
        RecordJson.write(json, skipped);
        json.writeFieldName("assumptions");
        RecordJson.write(json, Sections.sentences(notes, assumed));
    }

    private String verdict() {
        Optional<Balance.Match> largest = balance.matches().stream()
                .max(Comparator.comparingDouble(match -> Math.abs(match.shift().value())));
        String finding = largest.map(match -> match.shift().value() == 0
                        ? "No win rate shifts."
                        : "The largest shift is "
                                + Sections.points(match.shift().value()) + " points, for " + match.fighter()
                                + " against " + match.against() + ".")
                .orElse(skipped.isEmpty() ? "No fighter changed." : "No fighter was compared.");
        return balance.maxShift()
                        .map(limit -> (balance.passed() ? "Passed" : "Failed") + " the limit of "
                                + Figures.brief(limit * 100) + " points. ")
                        .orElse("")
                + finding;
    }

    private Table table() {
        Table table = new Table().words("Fighter", "Against").figures("Before", "After", "Shift", "95% interval");
        balance.maxShift().ifPresent(limit -> table.words("Gate"));
        for (Balance.Match match : balance.matches()) {
            table.row(Stream.concat(
                            Stream.of(
                                    match.fighter(),
                                    match.against(),
                                    Figures.percent(match.before(), 1),
                                    Figures.percent(match.after(), 1),
                                    Sections.points(match.shift().value()),
                                    Sections.pointsInterval(match.shift())),
                            balance.maxShift().map(limit -> mark(match, limit)).stream())
                    .toList());
        }
        return table;
    }

    private static String mark(Balance.Match match, double limit) {
        boolean close = match.shift().value() != 0
                && (match.shift().covers(limit) || match.shift().covers(-limit));
        return (match.exceeds(limit) ? "fails" : "passes") + (close ? " narrowly" : "");
    }

    private Stream<String> remarks() {
        return balance.matches().stream()
                .filter(match -> !match.alike().isEmpty())
                .map(match ->
                        match.fighter() + " also stands for " + Words.shortList(match.alike(), "and", MOST_NAMED) + ".")
                .distinct();
    }
}
