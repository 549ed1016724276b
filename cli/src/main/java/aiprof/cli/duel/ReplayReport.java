package aiprof.cli.duel;

import aiprof.cli.common.Columns;
import aiprof.cli.page.Page;
import aiprof.cli.page.Table;
import aiprof.cli.sim.Sections;
import aiprof.cli.sim.SimReport;
import aiprof.simulator.assumed.AssumedValue;
import aiprof.simulator.insight.Figures;
import aiprof.simulator.replay.Event;
import aiprof.simulator.replay.Replay;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One duel as a timeline. */
record ReplayReport(Replay data, List<String> notes, List<AssumedValue> assumed) implements SimReport {
    /** The width reserved for the time and fighter columns; the event text gets the rest. */
    private static final int MARGIN = 26;

    @Override
    public Page page() {
        Page page = new Page().title("Duel " + data.duel() + " of seed " + data.seed());
        page.bullets(data.fighters().stream()
                .map(actor -> actor.label() + ": " + actor.name() + ", health " + actor.health())
                .toList());
        Map<Boolean, List<Event>> byLateness =
                data.events().stream().collect(Collectors.partitioningBy(event -> event.frame() >= data.frames()));
        page.heading("Timeline")
                .table(timeline(byLateness.getOrDefault(false, List.of())))
                .say(
                        data.ending() + " It took " + data.frames() + " frames, or " + Figures.seconds(data.frames())
                                + ".",
                        Page.Tone.STRONG);
        List<Event> afterwards = byLateness.getOrDefault(true, List.of());
        if (!afterwards.isEmpty()) {
            page.heading("Afterwards").table(timeline(afterwards));
        }
        Sections.assumptions(page, notes, assumed);
        return page;
    }

    private Table timeline(List<Event> events) {
        Table table = new Table().figures("Frame", "Time").words("Who", "What");
        for (Event event : events) {
            List<String> lines = new ArrayList<>(Columns.wrap(event.text(), MARGIN, MARGIN));
            details(event)
                    .filter(text -> !text.isEmpty())
                    .forEach(
                            text -> Columns.wrap(text, MARGIN + 2, MARGIN + 2).forEach(line -> lines.add("  " + line)));
            table.row(Integer.toString(event.frame()), Figures.seconds(event.frame()), label(event), lines.get(0));
            lines.stream().skip(1).forEach(line -> table.row("", "", "", line));
        }
        return table;
    }

    @Override
    public Table spreadsheet() {
        Table table = new Table().figures("frame").words("fighter", "kind", "text", "weights", "ruled_out");
        data.events()
                .forEach(event -> table.row(
                        Integer.toString(event.frame()),
                        label(event),
                        event.kind(),
                        event.text(),
                        drawn(event),
                        ruledOut(event)));
        return table;
    }

    @Override
    public List<String> assumptions() {
        return Sections.sentences(notes, assumed);
    }

    private String label(Event event) {
        return data.fighters().get(event.fighter()).label();
    }

    private static Stream<String> details(Event event) {
        return event.kind().equals(Event.DECISION)
                ? event.options().stream()
                        .map(option -> option.name() + " " + Figures.brief(option.weight())
                                + option.ruledOutBy()
                                        .map(reason -> ", ruled out: " + reason)
                                        .orElse(""))
                : Stream.of(drawn(event), ruledOut(event));
    }

    private static String drawn(Event event) {
        String weights = event.options().stream()
                .filter(option -> option.ruledOutBy().isEmpty() || event.kind().equals(Event.DECISION))
                .sorted(Comparator.comparingDouble(option -> -option.weight()))
                .map(option -> option.name() + " " + Figures.brief(option.weight()))
                .collect(Collectors.joining(", "));
        return weights.isEmpty() ? "" : "weights: " + weights;
    }

    private static String ruledOut(Event event) {
        Map<String, List<String>> byReason = new LinkedHashMap<>();
        event.options()
                .forEach(option -> option.ruledOutBy()
                        .ifPresent(reason -> byReason.computeIfAbsent(reason, unused -> new ArrayList<>())
                                .add(option.name())));
        return byReason.entrySet().stream()
                .map(reason -> reason.getKey() + ": " + String.join(", ", reason.getValue()))
                .collect(Collectors.joining("; "));
    }
}
