package aiprof.cli.report;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints a page as terminal text. */
public final class TextPagePrinter {
    private static final String GAP = "  ";
    private static final int NARROWEST_WORDS = 12;
    private static final Pattern BREAK = Pattern.compile("(?<=\\S[ /-])|(?<=[a-z],)(?=\\S)");

    private final PrintWriter out;
    private final AnsiColours colours;
    private String indent = "";

    private TextPagePrinter(PrintWriter out, AnsiColours colours) {
        this.out = out;
        this.colours = colours;
    }

    public static void print(PrintWriter out, ReportPage page, AnsiColours colours) {
        TextPagePrinter text = new TextPagePrinter(out, colours);
        ReportPage.Block previous = null;
        for (ReportPage.Block block : page.blocks()) {
            if (block instanceof ReportPage.Details) {
                continue;
            }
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
            wrap(heading.text(), "", "", colours::bold);
            indent = heading.main() ? "" : GAP;
        } else if (block instanceof ReportPage.Paragraph paragraph) {
            wrap(
                    paragraph.text(),
                    indent,
                    indent,
                    switch (paragraph.tone()) {
                        case PLAIN -> UnaryOperator.identity();
                        case STRONG -> colours::green;
                        case FAILED -> colours::red;
                        case FAINT -> colours::dim;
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
        for (String line : TerminalTextWrapper.wrap(ControlCharacterEscaper.of(text), first.length(), later.length())) {
            for (String rest = line; !rest.isEmpty(); prefix = later) {
                String part = head(rest, TerminalTextWrapper.PAGE - prefix.length());
                out.println(prefix + style.apply(TerminalTextWrapper.inert(part)));
                rest = rest.substring(part.length());
            }
        }
    }

    private void table(ReportTable table) {
        List<List<String>> lines = Stream.concat(Stream.of(table.headings()), table.rows().stream())
                .map(cells -> cells.stream().map(ControlCharacterEscaper::of).toList())
                .toList();
        int[] widths = TextTableFormatter.widths(lines, TerminalTextWrapper::width);
        int[] longestWords = TextTableFormatter.widths(lines, TextPagePrinter::longestWord);
        narrow(widths, table, column -> Math.max(longestWords[column], NARROWEST_WORDS));
        narrow(widths, table, column -> NARROWEST_WORDS);
        List<List<String>> fitted =
                lines.stream().flatMap(cells -> wrapped(cells, widths)).toList();
        TextTableFormatter.print(out, fitted.get(0), fitted.subList(1, fitted.size()), table.numeric(), colours);
    }

    private static int longestWord(String cell) {
        return BREAK.splitAsStream(cell)
                .mapToInt(TerminalTextWrapper::width)
                .max()
                .orElse(0);
    }

    /** Narrows the widest column of words until the table fits the page, or each is at its least width. */
    private static void narrow(int[] widths, ReportTable table, IntUnaryOperator leastWidth) {
        for (int excess = Arrays.stream(widths).sum() + GAP.length() * widths.length - TerminalTextWrapper.PAGE;
                excess > 0;
                excess--) {
            IntStream.range(0, widths.length)
                    .filter(column -> !table.isNumeric(column) && widths[column] > leastWidth.applyAsInt(column))
                    .boxed()
                    .max(Comparator.comparingInt(column -> widths[column]))
                    .ifPresent(column -> widths[column]--);
        }
    }

    /** One row as the lines that it takes. A cell that is too wide goes on below, so nothing of it is lost. */
    private static Stream<List<String>> wrapped(List<String> cells, int[] widths) {
        List<List<String>> columns = IntStream.range(0, widths.length)
                .mapToObj(column -> wrapped(cells.get(column), widths[column]))
                .toList();
        return IntStream.range(0, columns.stream().mapToInt(List::size).max().orElse(0))
                .mapToObj(line -> columns.stream()
                        .map(column -> line < column.size() ? column.get(line) : "")
                        .toList());
    }

    private static List<String> wrapped(String cell, int width) {
        List<String> lines = new ArrayList<>();
        String rest = cell;
        while (TerminalTextWrapper.width(rest) > width) {
            String fitting = head(rest, width);
            int end = BREAK.matcher(fitting)
                    .results()
                    .mapToInt(MatchResult::start)
                    .max()
                    .orElse(fitting.length());
            lines.add(rest.substring(0, end).stripTrailing());
            rest = rest.substring(end);
        }
        lines.add(rest);
        return lines;
    }

    private static String head(String text, int width) {
        int end = 0;
        for (int used = 0; end < text.length(); end = text.offsetByCodePoints(end, 1)) {
            used += TerminalTextWrapper.width(Character.toString(text.codePointAt(end)));
            if (used > width) {
                break;
            }
        }
        return text.substring(0, end);
    }
}
