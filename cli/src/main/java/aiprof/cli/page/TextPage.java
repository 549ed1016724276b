package aiprof.cli.page;

import aiprof.cli.common.Columns;
import aiprof.cli.common.Paint;
import aiprof.cli.common.PlainText;
import aiprof.cli.common.TextTable;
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
    private final Paint paint;
    private String indent = "";

    private TextPage(PrintWriter out, Paint paint) {
        this.out = out;
        this.paint = paint;
    }

    public static void print(PrintWriter out, Page page, Paint paint) {
        TextPage text = new TextPage(out, paint);
        Page.Block previous = null;
        for (Page.Block block : page.blocks()) {
            if (previous != null && needsSpace(previous, block)) {
                out.println();
            }
            text.print(block);
            previous = block;
        }
    }

    private static boolean needsSpace(Page.Block above, Page.Block below) {
        return below instanceof Page.Heading
                || (!(above instanceof Page.Heading) && (standsApart(above) || standsApart(below)));
    }

    private static boolean standsApart(Page.Block block) {
        return block instanceof Page.Grid || block instanceof Page.Code;
    }

    private void print(Page.Block block) {
        if (block instanceof Page.Heading heading) {
            wrap(heading.text(), "", "", paint::bold);
            indent = heading.main() ? "" : GAP;
        } else if (block instanceof Page.Paragraph paragraph) {
            wrap(
                    paragraph.text(),
                    indent,
                    indent,
                    switch (paragraph.tone()) {
                        case PLAIN -> UnaryOperator.identity();
                        case STRONG -> paint::green;
                        case FAILED -> paint::red;
                        case FAINT -> paint::dim;
                    });
        } else if (block instanceof Page.Bullets bullets) {
            bullets.items().forEach(item -> wrap(item, indent + "- ", indent + GAP, UnaryOperator.identity()));
        } else if (block instanceof Page.Grid grid) {
            table(grid.table());
        } else if (block instanceof Page.Code code) {
            code.lines().forEach(out::println);
        }
    }

    /** Only a word that is wider than the page is broken. */
    private void wrap(String text, String first, String later, UnaryOperator<String> style) {
        String prefix = first;
        for (String line : Columns.wrap(PlainText.of(text), first.length(), later.length())) {
            for (String rest = line; !rest.isEmpty(); prefix = later) {
                String part = head(rest, Columns.PAGE - prefix.length());
                out.println(prefix + style.apply(part));
                rest = rest.substring(part.length());
            }
        }
    }

    private void table(Table table) {
        List<List<String>> lines = Stream.concat(Stream.of(table.headings()), table.rows().stream())
                .map(cells -> cells.stream().map(PlainText::of).toList())
                .toList();
        int[] widths = new int[table.headings().size()];
        Arrays.setAll(
                widths,
                column -> lines.stream()
                        .mapToInt(cells -> Columns.width(cells.get(column)))
                        .max()
                        .orElse(0));
        narrow(widths, table);
        List<List<String>> fitted = lines.stream()
                .map(cells -> IntStream.range(0, widths.length)
                        .mapToObj(column -> shortened(cells.get(column), widths[column]))
                        .toList())
                .toList();
        TextTable.print(out, fitted.get(0), fitted.subList(1, fitted.size()), table.numeric(), paint);
    }

    /** Narrows the widest text column until the table fits the page. */
    private static void narrow(int[] widths, Table table) {
        for (int excess = Arrays.stream(widths).sum() + GAP.length() * widths.length - Columns.PAGE;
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
        if (Columns.width(cell) <= width) {
            return cell;
        }
        String start = head(cell, (width - 2) / 3);
        String reversedEnd = head(new StringBuilder(cell).reverse().toString(), width - 2 - Columns.width(start));
        return start + ".." + new StringBuilder(reversedEnd).reverse();
    }

    private static String head(String text, int width) {
        int end = 0;
        for (int used = 0; end < text.length(); end = text.offsetByCodePoints(end, 1)) {
            used += Columns.width(Character.toString(text.codePointAt(end)));
            if (used > width) {
                break;
            }
        }
        return text.substring(0, end);
    }
}
