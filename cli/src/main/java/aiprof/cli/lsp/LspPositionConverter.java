package aiprof.cli.lsp;

import aiprof.cli.report.findings.LineColumnRange;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SourceRange;
import aiprof.validators.policy.Project;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** Converts between offsets in files and the protocol's positions, which are 0-based and count UTF-16 code units. */
final class LspPositionConverter {
    private LspPositionConverter() {}

    static Range range(SourceRange range) {
        LineColumnRange span = LineColumnRange.of(range);
        return new Range(
                new Position(span.line() - 1, span.column() - 1),
                new Position(span.endLine() - 1, span.endColumn() - 1));
    }

    /** A position past the end of its line, or of the file, is clamped to that end. */
    static int offset(SourceFile file, Position position) {
        int line = position.getLine() + 1;
        if (line < 1 || line > file.lineCount()) {
            return file.text().length();
        }
        return file.lineStart(line)
                + Math.max(0, Math.min(position.getCharacter(), file.lineEnd(line) - file.lineStart(line)));
    }

    /** Empty for a binary file, and for one inside an archive. */
    static Optional<Location> location(SourceRange range) {
        Path file = Project.pathOf(range.file());
        return range.hasLine() && Files.exists(file)
                ? Optional.of(new Location(file.toUri().toString(), range(range)))
                : Optional.empty();
    }

    /**
     * Empty for a document that is not a file, such as a new tab. Editors escape URIs differently, so all escapes are
     * decoded and none is required.
     */
    static Optional<Path> pathOf(String uri) {
        if (!uri.startsWith("file:")) {
            return Optional.empty();
        }
        String escaped = uri.replace(" ", "%20").replace("[", "%5B").replace("]", "%5D");
        return Optional.of(
                Project.absolute(Path.of(URI.create(URI.create(escaped).toASCIIString()))));
    }
}
