package aiprof.cli.report;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Measures and wraps text as a terminal shows it. */
public final class TerminalTextWrapper {
    /** The width that all text output fits. */
    public static final int PAGE = 100;

    /** GitHub Actions runs a line that starts with this as a command, so wrapping never starts a line with it. */
    private static final String WORKFLOW_COMMAND = "::";

    private static final int FIRST_COMBINING = 0x300;

    /** The first and last code point of each run of characters that are two columns wide: East Asian scripts, and emoji. */
    private static final int[][] WIDE = {
        {0x1100, 0x115F},
        {0x2E80, 0xA4CF},
        {0xAC00, 0xD7A3},
        {0xF900, 0xFAFF},
        {0xFE30, 0xFE6F},
        {0xFF00, 0xFF60},
        {0xFFE0, 0xFFE6},
        {0x1F300, 0x1FAFF},
        {0x20000, 0x3FFFD}
    };

    private TerminalTextWrapper() {}

    /** The line, with its first colon escaped if GitHub Actions would run it. Indentation does not prevent that. */
    static String inert(String line) {
        return line.stripLeading().startsWith(WORKFLOW_COMMAND) ? line.replaceFirst(":", "\\\\u003a") : line;
    }

    public static int width(String text) {
        int width = 0;
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            width += width(text.codePointAt(i));
        }
        return width;
    }

    /** Breaks text at spaces, into lines that start at the given columns and end within the page. A longer word stays whole. */
    public static List<String> wrap(String text, int firstColumn, int laterColumn) {
        List<String> lines = new ArrayList<>();
        StringJoiner line = new StringJoiner(" ");
        int column = firstColumn;
        for (String word : text.split(" ", -1)) {
            int width = width(word);
            if (line.length() > 0 && column + width > PAGE && !word.startsWith(WORKFLOW_COMMAND)) {
                lines.add(line.toString());
                line = new StringJoiner(" ");
                column = laterColumn;
            }
            line.add(word);
            column += width + 1;
        }
        lines.add(line.toString());
        return lines;
    }

    private static int width(int codePoint) {
        if (codePoint < FIRST_COMBINING) {
            return 1;
        }
        int type = Character.getType(codePoint);
        if (type == Character.NON_SPACING_MARK || type == Character.ENCLOSING_MARK) {
            return 0;
        }
        for (int[] run : WIDE) {
            if (codePoint >= run[0] && codePoint <= run[1]) {
                return 2;
            }
        }
        return 1;
    }
}
