package aiprof.cli.command.duel;

import aiprof.cli.report.ReportPage;
import aiprof.cli.report.ReportTable;
import aiprof.cli.report.TerminalTextWrapper;
import aiprof.cli.report.simulation.SharedReportSections;
import aiprof.cli.report.simulation.SimulationReport;
import aiprof.model.source.NumberText;
import aiprof.simulator.run.replay.Replay;
import aiprof.simulator.run.replay.TimelineEvent;
import aiprof.simulator.world.assumption.AssumedValue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One duel as a timeline. */
record ReplayReport(Replay data, List<String> notes, List<AssumedValue> assumed) implements SimulationReport {
    /** The width reserved for the time and fighter columns; the event text gets the rest. */
    private static final int MARGIN = 26;

    @Override
    public ReportPage page() {
        ReportPage page = new ReportPage().title("Duel " + data.duel() + " of seed " + data.seed());
        page.bullets(data.fighters().stream()
                .map(actor -> actor.label() + ": " + actor.name() + ", health " + actor.health())
                .toList());
        Map<Boolean, List<TimelineEvent>> byLateness =
                data.events().stream().collect(Collectors.partitioningBy(event -> event.frame() >= data.frames()));
        page.heading("Timeline")
                .table(timeline(byLateness.getOrDefault(false, List.of())))
                .say(
                        data.ending() + " It took " + data.frames() + " frames, or " + NumberText.seconds(data.frames())
                                + ".",
                        ReportPage.Tone.STRONG);
        List<TimelineEvent> afterwards = byLateness.getOrDefault(true, List.of());
        if (!afterwards.isEmpty()) {
            page.heading("Afterwards").table(timeline(afterwards));
        }
        SharedReportSections.assumptions(page, notes, assumed);
        return page;
    }

    private ReportTable timeline(List<TimelineEvent> events) {
        ReportTable table = new ReportTable().figures("Frame", "Time").words("Who", "What");
        for (TimelineEvent event : events) {
            List<String> lines = new ArrayList<>(TerminalTextWrapper.wrap(event.text(), MARGIN, MARGIN));
            details(event)
                    .filter(text -> !text.isEmpty())
                    .forEach(text -> TerminalTextWrapper.wrap(text, MARGIN + 2, MARGIN + 2)
                            .forEach(line -> lines.add("  " + line)));
            table.row(Integer.toString(event.frame()), NumberText.seconds(event.frame()), label(event), lines.get(0));
            lines.stream().skip(1).forEach(line -> table.row("", "", "", line));
        }
        return table;
    }

    @Override
    public ReportTable spreadsheet() {
        ReportTable table = new ReportTable().figures("frame").words("fighter", "kind", "text", "weights", "ruled_out");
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
        return SharedReportSections.sentences(notes, assumed);
    }

    private String label(TimelineEvent event) {
        return data.fighters().get(event.fighter()).label();
    }

    private static Stream<String> details(TimelineEvent event) {
        return event.kind().equals(TimelineEvent.DECISION)
                ? event.options().stream()
                        .map(option -> option.name() + " " + NumberText.brief(option.weight())
                                + option.ruledOutBy()
                                        .map(reason -> ", ruled out: " + reason)
                                        .orElse(""))
                : Stream.of(drawn(event), ruledOut(event));
    }

    private static String drawn(TimelineEvent event) {
        String weights = event.options().stream()
                .filter(option -> option.ruledOutBy().isEmpty() || event.kind().equals(TimelineEvent.DECISION))
                .sorted(Comparator.comparingDouble(option -> -option.weight()))
                .map(option -> option.name() + " " + NumberText.brief(option.weight()))
                .collect(Collectors.joining(", "));
        return weights.isEmpty() ? "" : "weights: " + weights;
    }

    private static String ruledOut(TimelineEvent event) {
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
