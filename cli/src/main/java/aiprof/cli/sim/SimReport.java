package aiprof.cli.sim;

import aiprof.cli.common.Json;
import aiprof.cli.common.Terminal;
import aiprof.cli.page.CsvTable;
import aiprof.cli.page.MarkdownPage;
import aiprof.cli.page.Page;
import aiprof.cli.page.Table;
import aiprof.cli.page.TextPage;
import java.util.List;

/** A simulation's result, ready to be put into any format. */
public interface SimReport {
    Page page();

    /** The main figures as one flat table, for CSV. */
    Table spreadsheet();

    /** The record whose components are the fields of its JSON. */
    Record data();

    /** A sentence for each assumption, meaning anything that did not come from the files. */
    List<String> assumptions();

    default void print(SimFormat format, Terminal terminal) {
        switch (format) {
            case TEXT -> TextPage.print(terminal.out(), page(), terminal.paint());
            case JSON -> Json.print(terminal.out(), json -> RecordJson.writeReport(json, data(), assumptions()));
            case MARKDOWN -> MarkdownPage.print(terminal.out(), page());
            case CSV -> CsvTable.print(terminal.out(), spreadsheet());
        }
        terminal.out().flush();
    }
}
