package aiprof.cli.command.diff;

import aiprof.cli.report.ReportPage;
import aiprof.cli.report.ReportTable;
import aiprof.cli.report.simulation.RecordJsonWriter;
import aiprof.cli.report.simulation.SharedReportSections;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.NumberText;
import aiprof.simulator.study.BalanceComparison;
import aiprof.simulator.world.assumption.AssumedValue;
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
record BalanceReport(BalanceComparison balance, List<String> skipped, List<String> notes, List<AssumedValue> assumed) {
    private static final int MOST_NAMED = 8;

    ReportPage addTo(ReportPage page) {
        page.heading("Balance").say(verdict(), balance.passed() ? ReportPage.Tone.STRONG : ReportPage.Tone.FAILED);
        SharedReportSections.interruption(page, balance.interrupted());
        page.table(table()).bullets(Stream.concat(remarks(), skipped.stream()).toList());
        if (!balance.matches().isEmpty()) {
            page.say(
                    "Shifts are in points of win rate, with the same luck before and after: "
                            + SharedReportSections.conditions(
                                    balance.arena(), balance.difficulty(), balance.start(), balance.seed())
                            + ".",
                    ReportPage.Tone.FAINT);
            SharedReportSections.assumptions(page, notes, assumed);
        }
        return page;
    }

    /** Writes the report's fields to the current JSON object. */
    void write(JsonGenerator json) throws IOException {
        json.writeFieldName("balance");
        RecordJsonWriter.write(json, balance);
        json.writeFieldName("notFought");
        RecordJsonWriter.write(json, skipped);
        json.writeFieldName("assumptions");
        RecordJsonWriter.write(json, SharedReportSections.sentences(notes, assumed));
    }

    private String verdict() {
        Optional<BalanceComparison.Match> largest = balance.matches().stream()
                .max(Comparator.comparingDouble(match -> Math.abs(match.shift().value())));
        String finding = largest.map(match -> match.shift().value() == 0
                        ? "No win rate shifts."
                        : "The largest shift is "
                                + SharedReportSections.points(match.shift().value()) + " points, for " + match.fighter()
                                + " against " + match.against() + ".")
                .orElse(skipped.isEmpty() ? "No fighter changed." : "No fighter was compared.");
        return balance.maxShift()
                        .map(limit -> (balance.passed() ? "Passed" : "Failed") + " the limit of "
                                + NumberText.brief(limit * 100) + " points. ")
                        .orElse("")
                + finding;
    }

    private ReportTable table() {
        ReportTable table =
                new ReportTable().words("Fighter", "Against").figures("Before", "After", "Shift", "95% interval");
        balance.maxShift().ifPresent(limit -> table.words("Gate"));
        for (BalanceComparison.Match match : balance.matches()) {
            table.row(Stream.concat(
                            Stream.of(
                                    match.fighter(),
                                    match.against(),
                                    NumberText.percent(match.before(), 1),
                                    NumberText.percent(match.after(), 1),
                                    SharedReportSections.points(match.shift().value()),
                                    SharedReportSections.pointsInterval(match.shift())),
                            balance.maxShift().map(limit -> mark(match, limit)).stream())
                    .toList());
        }
        return table;
    }

    private static String mark(BalanceComparison.Match match, double limit) {
        boolean close = match.shift().value() != 0
                && (match.shift().covers(limit) || match.shift().covers(-limit));
        return (match.exceeds(limit) ? "fails" : "passes") + (close ? " narrowly" : "");
    }

    private Stream<String> remarks() {
        return balance.matches().stream()
                .filter(match -> !match.alike().isEmpty())
                .map(match -> match.fighter() + " also stands for "
                        + EnglishWords.shortList(match.alike(), "and", MOST_NAMED) + ".")
                .distinct();
    }
}
