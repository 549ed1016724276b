package aiprof.model.source;

import org.jspecify.annotations.Nullable;

/** A range of character offsets in a file, or the whole file if it has no text. */
public record SourceRange(SourceFile file, int start, int end) {
    public static SourceRange startOf(SourceFile file) {
        return new SourceRange(file, 0, 0);
    }

    public boolean hasLine() {
        return file.hasText();
    }

    /** 1-based. */
    public int line() {
        return file.lineAt(start);
    }

    /** 1-based, in UTF-16 code units. */
    public int column() {
        return start - file.lineStart(line()) + 1;
    }

    public String text() {
        return file.text().substring(start, end);
    }

    /** Written out, like {@link #hashCode}, because Java takes long to generate a record's own at start-up. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SourceRange range
                && file.equals(range.file)
                && start == range.start
                && end == range.end;
    }

    @Override
    public int hashCode() {
        return 31 * file.hashCode() + start;
    }

    @Override
    public String toString() {
        return hasLine() ? file.path() + ":" + line() : file.path();
    }
}
