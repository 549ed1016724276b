package aiprof.cli.report;

import aiprof.model.source.EnglishWords;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A page split into sections at its headings, including HTML-only charts and details. Each part holds one item, as the
 * template requires.
 */
public record PageSections(String title, List<Part> opening, List<Section> beforeReplay, List<Section> afterReplay) {
    /** A heading and what follows it. */
    public record Section(String id, String heading, List<Part> parts) {}

    /** Exactly one component is present. */
    public record Part(
            @Nullable Paragraph paragraph,
            @Nullable Listing bullets,
            @Nullable Listing details,
            @Nullable Grid table,
            @Nullable Chart chart) {}

    /** A paragraph; {@code tone} is the name of its style. */
    public record Paragraph(String text, String tone) {}

    /** A list of sentences. Only a collapsible list has a summary. */
    public record Listing(String summary, List<String> items) {}

    /** A table. */
    public record Grid(List<Cell> headings, List<Row> rows) {}

    public record Row(List<Cell> cells) {}

    public record Cell(String text, @Nullable String style) {}

    /** The name of a chart, and its data as the page's script reads it. */
    public record Chart(String kind, String data) {}

    /** The encoder turns a chart's data into text. */
    public static PageSections of(ReportPage page, Function<Object, String> encoder) {
        String title = "";
        List<Part> opening = new ArrayList<>();
        List<Section> sections = new ArrayList<>();
        List<Part> parts = opening;
        int leading = 0;
        for (ReportPage.Block block : page.illustrated()) {
            if (block instanceof ReportPage.ReplayPlace) {
                leading = sections.size();
            } else if (!(block instanceof ReportPage.Heading heading)) {
                parts.add(partOf(block, encoder));
            } else if (heading.main()) {
                title = ControlCharacterEscaper.of(heading.text());
            } else {
                parts = new ArrayList<>();
                sections.add(new Section(
                        "section-" + (sections.size() + 1), ControlCharacterEscaper.of(heading.text()), parts));
            }
        }
        return new PageSections(
                title, opening, sections.subList(0, leading), sections.subList(leading, sections.size()));
    }

    private static Part partOf(ReportPage.Block block, Function<Object, String> encoder) {
        return new Part(
                block instanceof ReportPage.Paragraph paragraph
                        ? new Paragraph(
                                ControlCharacterEscaper.of(paragraph.text()), EnglishWords.key(paragraph.tone()))
                        : null,
                block instanceof ReportPage.Bullets bullets ? listing("", bullets.items()) : null,
                block instanceof ReportPage.Details details ? listing(details.summary(), details.items()) : null,
                block instanceof ReportPage.Grid grid ? gridOf(grid.table()) : null,
                block instanceof ReportPage.Chart chart ? new Chart(chart.kind(), encoder.apply(chart.data())) : null);
    }

    private static Listing listing(String summary, List<String> items) {
        return new Listing(
                summary, items.stream().map(ControlCharacterEscaper::of).toList());
    }

    private static Grid gridOf(ReportTable table) {
        return new Grid(
                cells(table, table.headings()),
                table.rows().stream().map(row -> new Row(cells(table, row))).toList());
    }

    private static List<Cell> cells(ReportTable table, List<String> row) {
        return IntStream.range(0, row.size())
                .mapToObj(column -> new Cell(ControlCharacterEscaper.of(row.get(column)), styleOf(table, column)))
                .toList();
    }

    /** The first headed column of words names the rows, and stays in view while the table scrolls. */
    private static @Nullable String styleOf(ReportTable table, int column) {
        if (table.isNumeric(column)) {
            return "number";
        }
        boolean isFirst = table.headings().subList(0, column).stream().allMatch(String::isEmpty);
        return isFirst && !table.headings().get(column).isEmpty() ? "name-column" : null;
    }
}
