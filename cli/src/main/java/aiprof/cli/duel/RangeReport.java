package aiprof.cli.duel;

import aiprof.cli.page.Page;
import aiprof.cli.page.Table;
import aiprof.cli.sim.Sections;
import aiprof.cli.sim.SimReport;
import aiprof.model.source.Words;
import aiprof.simulator.insight.Figures;
import aiprof.simulator.result.RangeResult;
import java.util.List;
import java.util.stream.Stream;

/** One shooter's hits and errors, by distance. */
record RangeReport(RangeResult data) implements SimReport {
    @Override
    public Page page() {
        String pace = data.speed() > 0 ? " at " + Figures.brief(data.speed()) + " u/s" : "";
        Page page = new Page().title(data.name() + " on the range, target: " + Words.key(data.target()) + pace);
        page.say(Sections.profiles(data.lineup()), Page.Tone.FAINT);
        page.say(
                Words.count(data.sessions(), "one-minute session") + ", " + Words.key(data.difficulty())
                        + " difficulty, seed " + data.seed(),
                Page.Tone.FAINT);
        Sections.interruption(page, data.interrupted());
        data.aim().ifPresent(aim -> page.chart("range", data.distances(), aim));
        Table table = Sections.aimTable("Distance").figures("Hit rate's interval");
        for (RangeResult.Stand stand : data.distances()) {
            String label = Figures.brief(stand.distance()) + " u";
            table.row(stand.aim()
                    .map(aim -> Stream.concat(
                                    Sections.aimRow(label, aim).stream(),
                                    stand.hitRate().map(Sections::interval).stream())
                            .toList())
                    .orElse(List.of(label, "0")));
        }
        data.aim().filter(aim -> data.distances().size() > 1).ifPresent(aim -> table.row(Sections.aimRow("All", aim)));
        page.table(table);
        data.aim()
                .ifPresent(aim -> page.say(Sections.errorSources(aim))
                        .say(
                                "A lead above 0 is ahead of the target, and one below 0 lags behind it.",
                                Page.Tone.FAINT));
        if (data.distances().stream().anyMatch(stand -> stand.aim().isEmpty())) {
            page.say(
                    "An AI holds fire inside half its weapon's MinShootingDistance, beyond MaxShootingDistance or the reach of its arc, and where it cannot bring its aim to bear.");
        }
        Sections.assumptions(page, data.lineup().notes(), data.assumedValues());
        Sections.insights(page, data.insights());
        return page;
    }

    @Override
    public Table spreadsheet() {
        Table table = new Table()
                .words("fighter", "target")
                .figures("speed", "distance", "hit_rate", "hit_rate_low", "hit_rate_high")
                .figures(Sections.aimHeadings(""));
        for (RangeResult.Stand stand : data.distances()) {
            table.row(Stream.of(
                            List.of(data.name(), Words.key(data.target())),
                            Sections.numbers(data.speed(), stand.distance()),
                            Sections.estimateCells(stand.hitRate()),
                            Sections.aimCells(stand.aim()))
                    .flatMap(List::stream)
                    .toList());
        }
        return table;
    }

    @Override
    public List<String> assumptions() {
        return Sections.sentences(data.lineup().notes(), data.assumedValues());
    }
}
