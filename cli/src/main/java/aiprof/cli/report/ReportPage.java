package aiprof.cli.report;

import java.util.ArrayList;
import java.util.List;

/** A format-independent report. Its text is plain, and each output format escapes it. */
public final class ReportPage {
    private final List<Block> blocks = new ArrayList<>();

    /** One part of a page. */
    sealed interface Block {}

    record Heading(String text, boolean main) implements Block {}

    record Paragraph(String text, Tone tone) implements Block {}

    record Bullets(List<String> items) implements Block {}

    record Grid(ReportTable table) implements Block {}

    record Code(List<String> lines) implements Block {}

    /** A block that only the HTML page shows. */
    sealed interface Extra extends Block {}

    record Chart(String kind, List<Object> data) implements Extra {}

    record ReplayPlace() implements Extra {}

    record Details(String summary, List<String> items) implements Block {}

    /** How much a paragraph stands out. */
    public enum Tone {
        PLAIN,
        STRONG,
        FAILED,
        FAINT
    }

    public ReportPage title(String text) {
        return add(new Heading(text, true));
    }

    public ReportPage heading(String text) {
        return add(new Heading(text, false));
    }

    public ReportPage say(String text) {
        return say(text, Tone.PLAIN);
    }

    public ReportPage say(String text, Tone tone) {
        return add(new Paragraph(text, tone));
    }

    public ReportPage bullets(List<String> items) {
        return items.isEmpty() ? this : add(new Bullets(items));
    }

    /** Text to be copied, whose lines are never wrapped. */
    public ReportPage code(String text) {
        return add(new Code(text.lines().map(ControlCharacterEscaper::of).toList()));
    }

    public ReportPage table(ReportTable table) {
        return table.rows().isEmpty() ? this : add(new Grid(table));
    }

    /** Adds a chart, in HTML only. The kind names a function in charts.js, and the data are its arguments. */
    public ReportPage chart(String kind, Object... data) {
        return add(new Chart(kind, List.of(data)));
    }

    /** Items folded away under a summary. A terminal leaves them out. */
    public ReportPage details(String summary, List<String> items) {
        return items.isEmpty() ? this : add(new Details(summary, items));
    }

    /** On the HTML page, the sections so far stand above the replay. Otherwise all of them follow it. */
    public ReportPage replayHere() {
        return add(new ReplayPlace());
    }

    /** The same page, with all its details as plain lists. */
    public ReportPage unfolded() {
        ReportPage page = new ReportPage();
        blocks.forEach(block -> page.add(block instanceof Details details ? new Bullets(details.items()) : block));
        return page;
    }

    List<Block> blocks() {
        return blocks.stream().filter(block -> !(block instanceof Extra)).toList();
    }

    List<Block> illustrated() {
        return blocks;
    }

    private ReportPage add(Block block) {
        blocks.add(block);
        return this;
    }
}
