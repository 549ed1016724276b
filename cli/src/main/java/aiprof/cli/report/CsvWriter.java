package aiprof.cli.report;

import java.io.PrintWriter;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;

/** Writes a table as CSV. */
public final class CsvWriter {
    private static final Pattern FORMULA = Pattern.compile("\\s*[-+=@].*");

    private CsvWriter() {}

    public static void print(PrintWriter out, ReportTable table) {
        out.print(CSVFormat.RFC4180.format(table.headings().toArray()) + '\n');
        for (List<String> row : table.rows()) {
            out.print(CSVFormat.RFC4180.format(IntStream.range(0, row.size())
                            .mapToObj(column -> table.isNumeric(column) ? row.get(column) : asText(row.get(column)))
                            .toArray())
                    + '\n');
        }
    }

    /** A leading apostrophe keeps a spreadsheet from running a name as a formula. */
    private static String asText(String cell) {
        String plain = ControlCharacterEscaper.of(cell);
        return FORMULA.matcher(plain).matches() ? "'" + plain : plain;
    }
}
