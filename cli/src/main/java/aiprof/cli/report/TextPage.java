package aiprof.cli.report;

import java.io.PrintWriter;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints a page as terminal text. */
public final class TextPage {
    private static final String GAP = "  ";
    private static final int NARROWEST_WORDS = 12;

    private final PrintWriter out;
    private final AnsiColours ansiColours;
    private String indent = "";

    private TextPage(PrintWriter out, AnsiColours ansiColours) {
        this.out = out;
        this.ansiColours = ansiColours;
    }

    public static void print(PrintWriter out, ReportPage page, AnsiColours ansiColours) {
        TextPage text = new TextPage(out, ansiColours);
        ReportPage.Block previous = null;
        for (ReportPage.Block block : page.blocks()) {
            if (previous != null && needsSpace(previous, block)) {
                out.println();
            }
            text.print(block);
            previous = block;
        }
    }

    private static boolean needsSpace(ReportPage.Block above, ReportPage.Block below) {
        return below instanceof ReportPage.Heading
                || (!(above instanceof ReportPage.Heading) && (standsApart(above) || standsApart(below)));
    }

    private static boolean standsApart(ReportPage.Block block) {
        return block instanceof ReportPage.Grid || block instanceof ReportPage.Code;
    }

    private void print(ReportPage.Block block) {
        if (block instanceof ReportPage.Heading heading) {
            wrap(heading.text(), "", "", ansiColours::bold);
            indent = heading.main() ? "" : GAP;
        } else if (block instanceof ReportPage.Paragraph paragraph) {
            wrap(
                    paragraph.text(),
                    indent,
                    indent,
                    switch (paragraph.tone()) {
                        case PLAIN -> UnaryOperator.identity();
                        case STRONG -> ansiColours::green;
                        case FAILED -> ansiColours::red;
                        case FAINT -> ansiColours::dim;
                    });
        } else if (block instanceof ReportPage.Bullets bullets) {
            bullets.items().forEach(item -> wrap(item, indent + "- ", indent + GAP, UnaryOperator.identity()));
        } else if (block instanceof ReportPage.Grid grid) {
            table(grid.table());
        } else if (block instanceof ReportPage.Code code) {
            code.lines().forEach(out::println);
        }
    }

    /** Only a word that is wider than the page is broken. */
    private void wrap(String text, String first, String later, UnaryOperator<String> style) {
        String prefix = first;
        for (String line : TerminalWidth.wrap(ControlCharacterEscaper.of(text), first.length(), later.length())) {
            for (String rest = line; !rest.isEmpty(); prefix = later) {
                String part = head(rest, TerminalWidth.PAGE - prefix.length());
                out.println(prefix + style.apply(part));
                rest = rest.substring(part.length());
            }
        }
    }

    private void table(ReportTable table) {
        List<List<String>> lines = Stream.concat(Stream.of(table.headings()), table.rows().stream())
                .map(cells -> cells.stream().map(ControlCharacterEscaper::of).toList())
                .toList();
        int[] widths = new int[table.headings().size()];
        Arrays.setAll(
                widths,
                column -> lines.stream()
                        .mapToInt(cells -> TerminalWidth.width(cells.get(column)))
                        .max()
                        .orElse(0));
        narrow(widths, table);
        List<List<String>> fitted = lines.stream()
                .map(cells -> IntStream.range(0, widths.length)
                        .mapToObj(column -> shortened(cells.get(column), widths[column]))
                        .toList())
                .toList();
        TextTable.print(out, fitted.get(0), fitted.subList(1, fitted.size()), table.numeric(), ansiColours);
    }

    /** Narrows the widest text column until the table fits the page. */
    private static void narrow(int[] widths, ReportTable table) {
        for (int excess = Arrays.stream(widths).sum() + GAP.length() * widths.length - TerminalWidth.PAGE;
                excess > 0;
                excess--) {
            IntStream.range(0, widths.length)
                    .filter(column -> !table.isNumeric(column) && widths[column] > NARROWEST_WORDS)
                    .boxed()
                    .max(Comparator.comparingInt(column -> widths[column]))
                    .ifPresent(column -> widths[column]--);
        }
    }

    /** Shortens a cell by cutting its middle, since the end of a path or name is the most informative. */
    private static String shortened(String cell, int width) {
        if (TerminalWidth.width(cell) <= width) {
            return cell;
        }
        String start = head(cell, (width - 2) / 3);
        String reversedEnd = head(new StringBuilder(cell).reverse().toString(), width - 2 - TerminalWidth.width(start));
        return start + ".." + new StringBuilder(reversedEnd).reverse();
    }

    private static String head(String text, int width) {
        int end = 0;
        for (int used = 0; end < text.length(); end = text.offsetByCodePoints(end, 1)) {
            used += TerminalWidth.width(Character.toString(text.codePointAt(end)));
            if (used > width) {
                break;
            }
        }
        return text.substring(0, end);
    }
}
