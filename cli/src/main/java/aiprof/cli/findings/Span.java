package aiprof.cli.findings;

import aiprof.model.source.Origin;

/** A range as 1-based lines and columns, in UTF-16 code units. It ends before {@code endColumn}. */
public record Span(int line, int column, int endLine, int endColumn) {
    public static Span of(Origin origin) {
        Origin end = new Origin(origin.file(), origin.end(), origin.end());
        return new Span(origin.line(), origin.column(), end.line(), end.column());
    }
}
