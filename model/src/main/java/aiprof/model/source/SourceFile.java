package aiprof.model.source;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A file that values came from. Its text, where it has any, excludes the byte-order mark. */
public final class SourceFile {
    private static final int USUAL_LINES = 1024;

    private final String path;
    private final @Nullable String text;
    private final Charset charset;
    private final boolean byteOrderMark;
    private volatile int @Nullable [] lineStarts;

    public SourceFile(String path, @Nullable String text, Charset charset, boolean byteOrderMark) {
        this.path = path;
        this.text = text;
        this.charset = charset;
        this.byteOrderMark = byteOrderMark;
    }

    public static SourceFile ofText(String path, String text) {
        return new SourceFile(path, text, StandardCharsets.UTF_8, false);
    }

    /** A binary or undecodable file. Locations in it have no line numbers. */
    public static SourceFile withoutText(String path) {
        return new SourceFile(path, null, StandardCharsets.UTF_8, false);
    }

    /** The path as the user gave it. */
    public String path() {
        return path;
    }

    public boolean hasText() {
        return text != null;
    }

    public String text() {
        return text == null ? "" : text;
    }

    public Charset charset() {
        return charset;
    }

    /** The bytes of this file if it held the given text, with the same encoding and byte-order mark. */
    public byte[] encode(String newText) {
        return (byteOrderMark ? "\uFEFF" + newText : newText).getBytes(charset);
    }

    /** The 1-based line that holds a character offset. */
    public int lineAt(int offset) {
        int found = Arrays.binarySearch(lineStarts(), offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    public int lineStart(int line) {
        return lineStarts()[line - 1];
    }

    /** The offset just past a line's last character, before its line break. */
    public int lineEnd(int line) {
        int end = line < lineCount() ? lineStart(line + 1) : text().length();
        while (end > lineStart(line) && isLineBreak(text().charAt(end - 1))) {
            end--;
        }
        return end;
    }

    /** The characters that end its first line. */
    public String lineBreak() {
        return lineCount() > 1 ? text().substring(lineEnd(1), lineStart(2)) : "\n";
    }

    public int lineCount() {
        return lineStarts().length;
    }

    private int[] lineStarts() {
        int[] starts = lineStarts;
        if (starts == null) {
            starts = findLineStarts(text());
            lineStarts = starts;
        }
        return starts;
    }

    private static int[] findLineStarts(String text) {
        int[] starts = new int[USUAL_LINES];
        int lines = 1;
        char[] characters = text.toCharArray();
        for (int next = 1; next <= characters.length; next++) {
            char character = characters[next - 1];
            if (character == '\n' || (character == '\r' && (next == characters.length || characters[next] != '\n'))) {
                starts = lines < starts.length ? starts : Arrays.copyOf(starts, lines * 2);
                starts[lines++] = next;
            }
        }
        return Arrays.copyOf(starts, lines);
    }

    private static boolean isLineBreak(char character) {
        return character == '\n' || character == '\r';
    }

    @Override
    public String toString() {
        return path;
    }
}
