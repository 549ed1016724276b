package aiprof.cli.command.playtest;

import aiprof.cli.report.ReportPage;
import aiprof.cli.report.ReportTable;
import aiprof.cli.report.simulation.SharedReportSections;
import aiprof.cli.report.simulation.SimulationReport;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.NumberText;
import aiprof.model.workspace.names.PartnerLookup;
import aiprof.simulator.study.playtest.PlaytestResult;
import aiprof.simulator.study.playtest.PlaytestResult.Cost;
import aiprof.simulator.study.playtest.PlaytestResult.Enemy;
import aiprof.simulator.world.Difficulty;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The report of a playtest, in every output format. */
record PlaytestReport(PlaytestResult data) implements SimulationReport {
    private static final String REGULAR = "regular";
    private static final int MOST_NAMED = 6;

    /** A larger share of draws is pointed out, since they make a win rate misleading. */
    private static final double MANY_DRAWS = 0.1;

    /** A column of the table. */
    private record Column(String heading, String skill, Difficulty difficulty) {}

    @Override
    public ReportPage page() {
        ReportPage page = new ReportPage().title(title());
        page.say(
                SharedReportSections.conditions(data.arena(), data.difficulty(), data.start(), data.seed()),
                ReportPage.Tone.FAINT);
        SharedReportSections.interruption(page, data.interrupted());
        if (!data.enemies().isEmpty()) {
            page.chart("difficultyCurve", data.enemies(), data.difficulty());
            page.table(costs()).say(precision(), ReportPage.Tone.FAINT);
        }
        page.bullets(remarks());
        ExploitSection.addTo(page, data.enemies());
        addRows(page);
        addExpectations(page);
        if (!data.enemies().isEmpty()) {
            SharedReportSections.assumptions(page, data.notes(), data.assumedValues());
        }
        return page;
    }

    @Override
    public ReportTable spreadsheet() {
        return PlaytestTableBuilder.of(data);
    }

    @Override
    public List<String> assumptions() {
        return SharedReportSections.sentences(data.notes(), data.assumedValues());
    }

    private String title() {
        List<String> players = data.enemies().stream()
                .map(enemy -> enemy.player().name() + " (" + enemy.player().health() + " health)")
                .distinct()
                .toList();
        return players.isEmpty()
                ? "Playtest: no enemy was fought"
                : "Playtest of " + data.enemies().size() + (data.enemies().size() == 1 ? " enemy" : " enemies")
                        + " against " + EnglishWords.shortList(players, "and", MOST_NAMED);
    }

    /** Each skill at the chosen difficulty, and the regular player at the others. */
    private List<Column> columns() {
        return Stream.concat(
                        PartnerLookup.STAND_INS.stream().map(skill -> new Column(skill, skill, data.difficulty())),
                        Stream.of(Difficulty.values())
                                .filter(other -> other != data.difficulty())
                                .map(other -> new Column(REGULAR + ", " + EnglishWords.key(other), REGULAR, other)))
                .toList();
    }

    private ReportTable costs() {
        ReportTable table = new ReportTable()
                .words("Enemy")
                .figures(columns().stream().map(Column::heading).toArray(String[]::new));
        for (Enemy enemy : data.enemies()) {
            table.row(Stream.concat(
                            Stream.of(enemy.name()),
                            columns().stream().map(column -> cell(enemy.result(column.skill(), column.difficulty()))))
                    .toList());
        }
        return table;
    }

    private static String cell(Cost cost) {
        return NumberText.fixed(cost.healthLost().value(), 0) + "±"
                + NumberText.fixed(cost.healthLost().high() - cost.healthLost().value(), 0)
                + padded(NumberText.percent(cost.playerWinRate().value(), 0), 5)
                + padded(NumberText.fixed(cost.seconds().value(), 0) + "s", 4);
    }

    private static String padded(String text, int width) {
        return " ".repeat(Math.max(1, width - text.length())) + text;
    }

    private String precision() {
        return "Health lost, the player's win rate, and time. At 95%, win rates are within "
                + widest(cost -> 100 * cost.playerWinRate().halfWidth()) + " points and times "
                + widest(cost -> cost.seconds().halfWidth()) + " s.";
    }

    private String widest(ToDoubleFunction<Cost> margin) {
        return NumberText.fixed(
                Math.ceil(data.enemies().stream()
                        .flatMap(enemy -> enemy.results().stream())
                        .mapToDouble(margin)
                        .max()
                        .orElse(0)),
                0);
    }

    private List<String> remarks() {
        List<String> remarks = new ArrayList<>();
        if (data.enemies().isEmpty() && data.notFought().isEmpty() && !data.interrupted()) {
            remarks.add("The mod adds or changes no enemy. Name some, or choose a level with --level.");
        }
        for (Enemy enemy : data.enemies()) {
            if (!enemy.alike().isEmpty()) {
                remarks.add(enemy.name() + " stands for " + EnglishWords.shortList(enemy.alike(), "and", MOST_NAMED)
                        + " too.");
            }
            Cost usual = enemy.result(REGULAR, data.difficulty());
            double draws = (double) usual.draws() / (double) usual.duels();
            if (draws > MANY_DRAWS) {
                remarks.add(enemy.name() + ": " + NumberText.percent(draws, 0)
                        + " of duels are draws, which count as half a win. 'aiprof duel' says why.");
            }
        }
        data.notFought().stream()
                .collect(Collectors.groupingBy(
                        PlaytestResult.NotFought::reason,
                        LinkedHashMap::new,
                        Collectors.mapping(PlaytestResult.NotFought::name, Collectors.toList())))
                .forEach((reason, names) -> remarks.add("Not fought: " + String.join(", ", names) + ". " + reason));
        return remarks;
    }

    private void addRows(ReportPage page) {
        List<PlaytestResult.Row> rows = data.inARow();
        if (rows.isEmpty()) {
            return;
        }
        ReportTable table = new ReportTable().words("Enemy");
        rows.forEach(row -> table.figures(row.skill() + " dies", "health"));
        for (int stop = 0; stop < rows.get(0).stops().size(); stop++) {
            List<String> cells =
                    new ArrayList<>(List.of(rows.get(0).stops().get(stop).enemy()));
            for (PlaytestResult.Row row : rows) {
                PlaytestResult.Stop here = row.stops().get(stop);
                cells.add(here.reached() == 0 ? "-" : NumberText.percent(here.died(), 0));
                cells.add(here.healthAfter()
                        .map(left -> NumberText.fixed(left, 0))
                        .orElse("-"));
            }
            table.row(cells);
        }
        page.heading("In a row: where players die, and the health of those who go on")
                .table(table);
        page.bullets(rows.stream().map(PlaytestReport::summaryOf).toList());
    }

    private static String summaryOf(PlaytestResult.Row row) {
        return "A " + row.skill() + " player gets through "
                + NumberText.percent(row.survivalRate().value(), 0) + " of the time ("
                + SharedReportSections.interval(row.survivalRate()) + ")"
                + row.stops().stream()
                        .filter(stop -> stop.died() > 0)
                        .max(Comparator.comparingDouble(PlaytestResult.Stop::died))
                        .map(stop -> ", and dies most often at " + stop.enemy())
                        .orElse("")
                + ".";
    }

    private void addExpectations(ReportPage page) {
        if (data.expectations().isEmpty()) {
            return;
        }
        page.heading("Expectations");
        page.bullets(data.expectations().stream()
                .map(check -> check.place() + ": "
                        + EnglishWords.key(check.status()).replace('-', ' ') + ". " + check.message())
                .toList());
        long failed = data.expectations().stream()
                .filter(check -> check.status() != PlaytestResult.Status.HOLDS)
                .count();
        page.say(
                data.passed()
                        ? "Passed: every expectation holds."
                        : "Failed: " + failed + " of " + data.expectations().size() + " did not hold.",
                data.passed() ? ReportPage.Tone.STRONG : ReportPage.Tone.FAILED);
    }
}
