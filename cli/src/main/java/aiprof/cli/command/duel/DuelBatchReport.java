package aiprof.cli.command.duel;

import aiprof.cli.report.ReportPage;
import aiprof.cli.report.ReportTable;
import aiprof.cli.report.simulation.SharedReportSections;
import aiprof.cli.report.simulation.SimulationReport;
import aiprof.model.mechanics.moves.ZeroWeightReason;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.NumberText;
import aiprof.simulator.run.result.DuelBatchResult;
import aiprof.simulator.run.result.FighterStatistics;
import aiprof.simulator.run.result.NotableDuel;
import aiprof.simulator.run.result.TechniqueStatistics;
import aiprof.simulator.run.stats.Estimate;
import aiprof.simulator.world.DuelOutcome;
import aiprof.simulator.world.TechniqueAbortReason;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Who won, and how each fighter fought. */
record DuelBatchReport(DuelBatchResult data) implements SimulationReport {
    private static final List<String> SIDES = List.of("a", "b");

    /** One side's win rate for the chart, with the same digits as in the table. */
    public record Score(String side, String name, Estimate rate, String text) {}

    private static final String KEY =
            "Mean is the effective weight. Done, Abort and Land are shares of the times chosen. Damage is per duel. Ruled out by is the commonest reason for no weight, and its share of the picks:";

    @Override
    public ReportPage page() {
        ReportPage page = new ReportPage().title(title());
        page.say(
                NumberText.count(data.duels()) + (data.duels() == 1 ? " duel" : " duels") + " from "
                        + NumberText.brief(data.distance()) + " u apart, "
                        + SharedReportSections.conditions(data.arena(), data.difficulty(), data.start(), data.seed()),
                ReportPage.Tone.FAINT);
        SharedReportSections.interruption(page, data.interrupted());
        page.chart("winRates", SIDES.stream().map(this::score).toList());
        page.table(standings()).say(verdict(), ReportPage.Tone.STRONG);
        page.bullets(data.drawReasons().stream()
                .map(draw -> NumberText.count(draw.duels()) + " drawn, because " + draw.reason() + ".")
                .toList());
        SharedReportSections.insights(page, data.insights());
        page.replayHere();
        for (String side : SIDES) {
            data.side(side).stream()
                    .collect(Collectors.groupingBy(
                            fighter -> List.of(fighter.name(), fighter.reinforcement()),
                            LinkedHashMap::new,
                            Collectors.toList()))
                    .values()
                    .forEach(copies -> sectionOf(copies.get(0)).addTo(page, copies.size()));
        }
        addKey(page);
        page.heading("Duels to watch").table(notable());
        SharedReportSections.assumptions(page, notes(), data.assumedValues());
        return page;
    }

    @Override
    public List<String> assumptions() {
        return SharedReportSections.sentences(notes(), data.assumedValues());
    }

    /** A row for each technique, or one for a fighter that has none. */
    @Override
    public ReportTable spreadsheet() {
        ReportTable table = new ReportTable()
                .words("fighter", "side")
                .figures("member", "duels", "wins", "win_rate", "win_rate_low", "win_rate_high")
                .figures(SharedReportSections.aimHeadings(""))
                .figures(SharedReportSections.aimHeadings("crossing_"))
                .words("technique", "branch", "main_zero_reason")
                .figures("base_weight", "mean_weight", "share", "chosen", "performed", "aborted", "landed", "damage");
        for (String side : SIDES) {
            int member = 0;
            for (FighterStatistics fighter : data.side(side)) {
                List<String> own = new ArrayList<>(List.of(
                        fighter.name(),
                        side,
                        Integer.toString(++member),
                        Long.toString(data.duels()),
                        Long.toString(fighter.wins())));
                own.addAll(SharedReportSections.estimateCells(Optional.of(fighter.winRate())));
                own.addAll(SharedReportSections.aimCells(fighter.aim()));
                own.addAll(SharedReportSections.aimCells(fighter.crossingAim()));
                if (fighter.techniques().isEmpty()) {
                    table.row(own);
                }
                fighter.techniques()
                        .forEach(technique -> table.row(
                                Stream.concat(own.stream(), cells(technique)).toList()));
            }
        }
        return table;
    }

    private FighterReportSection sectionOf(FighterStatistics fighter) {
        int index = data.fighters().indexOf(fighter);
        return new FighterReportSection(
                fighter,
                data.unusedTechniques().stream()
                        .filter(unused -> unused.fighter() == index)
                        .toList(),
                data.duels());
    }

    private void addKey(ReportPage page) {
        List<TechniqueStatistics> tabled = data.fighters().stream()
                .flatMap(fighter -> FighterReportSection.weighedLists(fighter).flatMap(List::stream))
                .toList();
        if (!tabled.isEmpty()) {
            TechniqueAbortReason unlinked = TechniqueAbortReason.NO_DIRECT_LINK;
            page.heading("Key")
                    .say(KEY, ReportPage.Tone.FAINT)
                    .bullets(Stream.concat(
                                    tabled.stream()
                                            .filter(technique -> !technique.lacksDirectLink())
                                            .flatMap(technique -> technique.mainZeroReason().stream())
                                            .distinct()
                                            .sorted()
                                            .map(reason -> reason.key() + ": " + reason.meaning() + "."),
                                    tabled.stream().anyMatch(TechniqueStatistics::lacksDirectLink)
                                            ? Stream.of(unlinked.key() + ": it has weight, but is cut short because "
                                                    + unlinked.meaning() + ".")
                                            : Stream.empty())
                            .toList());
        }
    }

    String title() {
        return "A: " + nameOf("a") + " against B: " + nameOf("b");
    }

    List<String> notes() {
        return data.fighters().stream()
                .flatMap(fighter -> SharedReportSections.notesOf(
                        labelOf(fighter), fighter.lineup().notes()))
                .distinct()
                .toList();
    }

    /** Labels a fighter by its side's letter, adding its name if the side has different fighters. */
    private String labelOf(FighterStatistics fighter) {
        boolean mixed =
                data.side(fighter.side()).stream().anyMatch(ally -> !ally.name().equals(fighter.name()));
        return fighter.side().toUpperCase(Locale.ROOT) + (mixed ? ", " + fighter.name() : "");
    }

    private static Stream<String> cells(TechniqueStatistics technique) {
        return Stream.of(
                        List.of(
                                technique.name(),
                                EnglishWords.key(technique.branch()),
                                technique
                                        .mainZeroReason()
                                        .map(ZeroWeightReason::key)
                                        .orElse(""),
                                Long.toString(technique.baseWeight())),
                        SharedReportSections.numbers(technique.meanWeight(), technique.share()),
                        Stream.of(
                                        technique.chosen(),
                                        technique.performed(),
                                        technique.aborted(),
                                        technique.landed(),
                                        technique.damage())
                                .map(String::valueOf)
                                .toList())
                .flatMap(List::stream);
    }

    private Score score(String side) {
        Estimate rate = starters(side).get(0).winRate();
        return new Score(side, nameOf(side), rate, NumberText.percent(rate.value(), 1));
    }

    private ReportTable standings() {
        ReportTable table = new ReportTable()
                .words("", "Fighter")
                .figures("Win rate", "95% interval", "Wins", "Median kill", "Health left");
        for (String side : SIDES) {
            List<FighterStatistics> members = starters(side);
            FighterStatistics first = members.get(0);
            double healthLeft =
                    members.stream().mapToDouble(FighterStatistics::healthLeft).sum();
            table.row(
                    side.toUpperCase(Locale.ROOT),
                    nameOf(side),
                    NumberText.percent(first.winRate().value(), 1),
                    SharedReportSections.interval(first.winRate()),
                    NumberText.count(first.wins()),
                    first.timeToKill()
                            .map(time -> NumberText.fixed(time.p50(), 1) + " s")
                            .orElse("-"),
                    (first.wins() == 0 ? "-" : NumberText.fixed(healthLeft, 0)) + " of "
                            + members.stream()
                                    .mapToLong(FighterStatistics::health)
                                    .sum());
        }
        return table;
    }

    private String verdict() {
        return switch (data.verdict()) {
            case A_WINS -> "A is stronger: " + nameOf("a") + ".";
            case B_WINS -> "B is stronger: " + nameOf("b") + ".";
            case TOO_CLOSE_TO_CALL -> "Too close to call.";
            case NOBODY_WINS -> "Nobody wins.";
        };
    }

    private ReportTable notable() {
        ReportTable table =
                new ReportTable().words("Duel", "Winner").figures("Length").words("Add this option");
        for (NotableDuel duel : data.notable()) {
            String winner = duel.outcome() == DuelOutcome.A_WINS ? "A" : "B";
            table.row(
                    duel.title(),
                    duel.outcome().isDraw() ? "draw" : winner,
                    NumberText.seconds(duel.frames()),
                    "--replay " + duel.duel());
        }
        return table;
    }

    private String nameOf(String side) {
        return starters(side).stream()
                .collect(Collectors.groupingBy(FighterStatistics::name, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(copies -> (copies.getValue() > 1 ? copies.getValue() + " x " : "") + copies.getKey())
                .collect(Collectors.joining(" + "));
    }

    private List<FighterStatistics> starters(String side) {
        return data.side(side).stream()
                .filter(fighter -> !fighter.reinforcement())
                .toList();
    }
}
