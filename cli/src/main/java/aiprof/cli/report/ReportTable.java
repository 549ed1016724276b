package aiprof.cli.report;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Rows of text under column headings. */
public final class ReportTable {
    private final List<String> headings = new ArrayList<>();
    private final BitSet numeric = new BitSet();
    private final List<List<String>> rows = new ArrayList<>();

    /** Adds left-aligned text columns. */
    public ReportTable words(String... names) {
        headings.addAll(List.of(names));
        return this;
    }

    /** Adds right-aligned numeric columns. */
    public ReportTable figures(String... names) {
        numeric.set(headings.size(), headings.size() + names.length);
        return words(names);
    }

    /** Cells left out at the end are empty. */
    public void row(List<String> cells) {
        rows.add(Stream.concat(cells.stream(), Collections.nCopies(headings.size() - cells.size(), "").stream())
                .toList());
    }

    public void row(String... cells) {
        row(List.of(cells));
    }

    List<String> headings() {
        return headings;
    }

    BitSet numeric() {
        return numeric;
    }

    boolean isNumeric(int column) {
        return numeric.get(column);
    }

    List<List<String>> rows() {
        return rows;
    }
}
