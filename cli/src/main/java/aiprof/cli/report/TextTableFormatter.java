package aiprof.cli.report;

import java.io.PrintWriter;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lines up cells in columns. A column of numbers is aligned to the right, and the last column wraps to fit the page. */
public final class TextTableFormatter {
    private static final String GAP = "  ";
    private static final Pattern NUMBER = Pattern.compile("[-+]?[\\d.,]+( ?(%|m|s|u|f))?|[-?]|never|");

    private TextTableFormatter() {}

    /** Prints rows, indented, under a header unless that is empty. Cells may hold users' text. */
    public static void print(PrintWriter out, List<String> header, List<List<String>> rows, AnsiColours colours) {
        BitSet numeric = new BitSet();
        IntStream.range(0, header.size())
                .filter(column -> rows.stream()
                        .allMatch(row -> NUMBER.matcher(row.get(column)).matches()))
                .forEach(numeric::set);
        print(out, header, rows, numeric, colours);
    }

    /** Prints rows with the given columns aligned to the right. */
    public static void print(
            PrintWriter out, List<String> header, List<List<String>> rows, BitSet numeric, AnsiColours colours) {
        List<List<String>> lines = Stream.concat(header.isEmpty() ? Stream.empty() : Stream.of(header), rows.stream())
                .map(row -> row.stream().map(ControlCharacterEscaper::of).toList())
                .toList();
        int[] widths = widths(lines, TerminalTextWrapper::width);
        for (int i = 0; i < lines.size(); i++) {
            String line = line(lines.get(i), widths, numeric);
            out.println(i == 0 && !header.isEmpty() ? colours.dim(line) : line);
        }
    }

    /** The greatest measure of a cell in each column. */
    static int[] widths(List<List<String>> lines, ToIntFunction<String> measure) {
        int[] widths = new int[lines.isEmpty() ? 0 : lines.get(0).size()];
        for (List<String> cells : lines) {
            Arrays.setAll(widths, column -> Math.max(widths[column], measure.applyAsInt(cells.get(column))));
        }
        return widths;
    }

    private static String line(List<String> cells, int[] widths, BitSet numeric) {
        StringBuilder line = new StringBuilder();
        for (int column = 0; column < cells.size(); column++) {
            String cell = cells.get(column);
            String padding = " ".repeat(widths[column] - TerminalTextWrapper.width(cell));
            line.append(GAP);
            if (numeric.get(column)) {
                line.append(padding).append(cell);
            } else if (column < cells.size() - 1) {
                line.append(cell).append(padding);
            } else {
                int start = TerminalTextWrapper.width(line.toString());
                line.append(String.join(
                        System.lineSeparator() + " ".repeat(start), TerminalTextWrapper.wrap(cell, start, start)));
            }
        }
        return TerminalTextWrapper.inert(line.toString().stripTrailing());
    }
}
