package aiprof.cli.findings;

import aiprof.cli.common.Columns;
import aiprof.cli.common.PlainText;
import aiprof.model.source.Origin;
import aiprof.model.source.SourceFile;

/**
 * The first line of a range, ready for a terminal: without its indentation, and cut down to the range where it is long.
 *
 * @param before the columns in front of the range
 * @param marked the columns of the range, which are at least one
 */
record Excerpt(String text, int before, int marked) {
    private static final String GAP = "...";
    private static final String TAB = "    ";

    /** Lines can be megabytes long, so at most this many characters are scanned on each side of a cut. */
    private static final int MOST_CHARACTERS = 4 * Columns.PAGE;

    static Excerpt of(Origin range, int room) {
        SourceFile file = range.file();
        String source = file.text();
        int lineEnd = file.lineEnd(range.line());
        int start = Math.min(range.start(), lineEnd);
        int end = Math.min(range.end(), lineEnd);
        String left = plain(source, Math.max(file.lineStart(range.line()), start - MOST_CHARACTERS), start)
                .stripLeading();
        String right =
                plain(source, end, Math.min(lineEnd, end + MOST_CHARACTERS)).stripTrailing();
        String middle = head(
                plain(source, start, Math.min(end, start + MOST_CHARACTERS)),
                Math.max(room * 2 / 3, room - Columns.width(left + right)));
        int marked = Math.max(1, Columns.width(middle));
        int spare = room - marked;
        left = tail(left, Math.max(spare * 2 / 3, spare - Columns.width(right)));
        right = head(right, spare - Columns.width(left));
        return new Excerpt(left + middle + right, Columns.width(left), marked);
    }

    /** Trims whitespace from a range, so that a value on its own line is shown rather than the line break before it. */
    static Origin trimmed(Origin range) {
        String source = range.file().text();
        int start = range.start();
        int end = range.end();
        while (start < end && source.charAt(start) <= ' ') {
            start++;
        }
        while (start < end && source.charAt(end - 1) <= ' ') {
            end--;
        }
        return start < end ? new Origin(range.file(), start, end) : range;
    }

    private static String plain(String source, int from, int to) {
        return PlainText.of(source.substring(from, to).replace("\t", TAB));
    }

    private static String head(String text, int room) {
        if (Columns.width(text) <= room) {
            return text;
        }
        int end = 0;
        while (Columns.width(text.substring(0, text.offsetByCodePoints(end, 1))) <= room - GAP.length()) {
            end = text.offsetByCodePoints(end, 1);
        }
        return text.substring(0, end) + GAP;
    }

    private static String tail(String text, int room) {
        return new StringBuilder(head(new StringBuilder(text).reverse().toString(), room))
                .reverse()
                .toString();
    }
}
