package aiprof.cli.command.duel;

import aiprof.cli.report.ReportPage;
import aiprof.cli.report.ReportTable;
import aiprof.cli.report.simulation.SharedReportSections;
import aiprof.cli.report.simulation.SimulationReport;
import aiprof.model.source.NumberText;
import aiprof.simulator.run.result.TournamentResult;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The ratings and the win matrix. */
record TournamentReport(TournamentResult data) implements SimulationReport {
    /** A wider matrix continues in another table. */
    private static final int MOST_COLUMNS = 12;

    @Override
    public ReportPage page() {
        int size = data.fighters().size();
        ReportPage page = new ReportPage().title("Tournament of " + size + " fighters");
        page.say(
                NumberText.count(data.duels()) + " duels, "
                        + SharedReportSections.conditions(data.arena(), data.difficulty(), data.start(), data.seed()),
                ReportPage.Tone.FAINT);
        SharedReportSections.interruption(page, data.interrupted());
        page.chart(
                "ratings",
                data.fighters().stream()
                        .map(placing -> List.of(placing.name(), placing.rating()))
                        .toList());
        page.table(ratings())
                .say("The ratings average 1500, and a gap of 400 means odds of ten to one.", ReportPage.Tone.FAINT);
        page.heading("Win rate of each row against each column, in percent");
        page.chart("matrix", data.fighters());
        for (int first = 0; first < size; first += MOST_COLUMNS) {
            page.table(matrix(first, Math.min(size, first + MOST_COLUMNS)));
        }
        double widest = data.fighters().stream()
                .flatMap(placing -> placing.against().stream())
                .flatMap(Optional::stream)
                .mapToDouble(cell -> cell.winRate().halfWidth())
                .max()
                .orElse(0);
        page.say(
                "Each is known to " + NumberText.fixed(100 * widest, 1)
                        + " points either way, or better. A draw counts as half a win.",
                ReportPage.Tone.FAINT);
        SharedReportSections.assumptions(page, notes(), data.assumedValues());
        return page;
    }

    /** A row for each match, from each side. */
    @Override
    public ReportTable spreadsheet() {
        ReportTable table = new ReportTable()
                .words("fighter")
                .figures("rating", "rating_low", "rating_high")
                .words("opponent")
                .figures("duels", "win_rate", "win_rate_low", "win_rate_high");
        for (TournamentResult.Placing placing : data.fighters()) {
            placing.against().stream()
                    .flatMap(Optional::stream)
                    .forEach(cell -> table.row(Stream.of(
                                    List.of(placing.name()),
                                    SharedReportSections.estimateCells(placing.rating()),
                                    List.of(cell.opponent(), Long.toString(cell.duels())),
                                    SharedReportSections.estimateCells(Optional.of(cell.winRate())))
                            .flatMap(List::stream)
                            .toList()));
        }
        return table;
    }

    @Override
    public List<String> assumptions() {
        return SharedReportSections.sentences(notes(), data.assumedValues());
    }

    private ReportTable ratings() {
        ReportTable table =
                new ReportTable().figures("#").words("Fighter").figures("Rating", "95% interval", "Mean win rate");
        int place = 0;
        for (TournamentResult.Placing placing : data.fighters()) {
            table.row(
                    Integer.toString(++place),
                    placing.name(),
                    placing.rating()
                            .map(rating -> NumberText.fixed(rating.value(), 0))
                            .orElse("-"),
                    placing.rating()
                            .map(rating ->
                                    NumberText.fixed(rating.low(), 0) + " to " + NumberText.fixed(rating.high(), 0))
                            .orElse("-"),
                    NumberText.percent(placing.meanWinRate(), 1));
        }
        return table;
    }

    private ReportTable matrix(int first, int end) {
        ReportTable table = new ReportTable()
                .figures("#")
                .words("Fighter")
                .figures(IntStream.range(first, end)
                        .mapToObj(column -> Integer.toString(column + 1))
                        .toArray(String[]::new));
        int place = 0;
        for (TournamentResult.Placing placing : data.fighters()) {
            Stream<String> cells = placing.against().subList(first, end).stream()
                    .map(match -> match.map(cell ->
                                    NumberText.fixed(100 * cell.winRate().value(), 0))
                            .orElse("-"));
            table.row(Stream.concat(Stream.of(Integer.toString(++place), placing.name()), cells)
                    .toList());
        }
        return table;
    }

    private List<String> notes() {
        return data.fighters().stream()
                .flatMap(placing -> SharedReportSections.notesOf(placing.name(), placing.notes()))
                .toList();
    }
}
