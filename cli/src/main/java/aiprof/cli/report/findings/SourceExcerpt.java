package aiprof.cli.report.findings;

import aiprof.cli.report.ControlCharacterEscaper;
import aiprof.cli.report.TerminalTextWrapper;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;

/**
 * The first line of a range, ready for a terminal: without its indentation, and cut down to the range where it is long.
 *
 * @param before the columns in front of the range
 * @param marked the columns of the range, which are at least one
 */
record SourceExcerpt(String text, int before, int marked) {
    private static final String GAP = "...";
    private static final String TAB = "    ";

    /** Lines can be megabytes long, so at most this many characters are scanned on each side of a cut. */
    private static final int MOST_CHARACTERS = 4 * TerminalTextWrapper.PAGE;

    static SourceExcerpt of(SourceRange range, int room) {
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
                Math.max(room * 2 / 3, room - TerminalTextWrapper.width(left + right)));
        int marked = Math.max(1, TerminalTextWrapper.width(middle));
        int spare = room - marked;
        left = tail(left, Math.max(spare * 2 / 3, spare - TerminalTextWrapper.width(right)));
        right = head(right, spare - TerminalTextWrapper.width(left));
        return new SourceExcerpt(left + middle + right, TerminalTextWrapper.width(left), marked);
    }

    /** Trims whitespace from a range, so that a value on its own line is shown rather than the line break before it. */
    static SourceRange trimmed(SourceRange range) {
        String source = range.file().text();
        int start = range.start();
        int end = range.end();
        while (start < end && source.charAt(start) <= ' ') {
            start++;
        }
        while (start < end && source.charAt(end - 1) <= ' ') {
            end--;
        }
        return start < end ? new SourceRange(range.file(), start, end) : range;
    }

    private static String plain(String source, int from, int to) {
        return ControlCharacterEscaper.of(source.substring(from, to).replace("\t", TAB));
    }

    private static String head(String text, int room) {
        if (TerminalTextWrapper.width(text) <= room) {
            return text;
        }
        int end = 0;
        while (TerminalTextWrapper.width(text.substring(0, text.offsetByCodePoints(end, 1))) <= room - GAP.length()) {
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
