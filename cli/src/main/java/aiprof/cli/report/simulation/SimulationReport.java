package aiprof.cli.report.simulation;

import aiprof.cli.report.CsvWriter;
import aiprof.cli.report.JsonPrinter;
import aiprof.cli.report.MarkdownPagePrinter;
import aiprof.cli.report.RecordJsonWriter;
import aiprof.cli.report.ReportPage;
import aiprof.cli.report.ReportTable;
import aiprof.cli.report.Terminal;
import aiprof.cli.report.TextPagePrinter;
import java.util.List;

/** A simulation's result, ready to be put into any format. */
public interface SimulationReport {
    ReportPage page();

    /** The main figures as one flat table, for CSV. */
    ReportTable spreadsheet();

    /** The record whose components are the fields of its JSON. */
    Record data();

    /** The records whose components make up its JSON. */
    default List<Record> jsonParts() {
        return List.of(data());
    }

    /** A sentence for each assumption, meaning anything that did not come from the files. */
    List<String> assumptions();

    default void print(SimulationFormat format, boolean unfolded, Terminal terminal) {
        switch (format) {
            case TEXT ->
                TextPagePrinter.print(terminal.out(), unfolded ? page().unfolded() : page(), terminal.ansiColours());
            case JSON ->
                JsonPrinter.print(
                        terminal.out(), json -> RecordJsonWriter.writeReport(json, jsonParts(), assumptions()));
            case MARKDOWN -> MarkdownPagePrinter.print(terminal.out(), page());
            case CSV -> CsvWriter.print(terminal.out(), spreadsheet());
        }
        terminal.out().flush();
    }
}
