package aiprof.cli.report.findings;

import aiprof.model.source.SourceRange;

/** A range as 1-based lines and columns, in UTF-16 code units. It ends before {@code endColumn}. */
public record LineColumnRange(int line, int column, int endLine, int endColumn) {
    public static LineColumnRange of(SourceRange range) {
        SourceRange end = new SourceRange(range.file(), range.end(), range.end());
        return new LineColumnRange(range.line(), range.column(), end.line(), end.column());
    }
}
