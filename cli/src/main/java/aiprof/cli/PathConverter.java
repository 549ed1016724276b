package aiprof.cli;

import aiprof.cli.report.Terminal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import picocli.CommandLine;

/** Reads a path argument. Like {@link UsageErrorMessages}, it must not be a lambda. */
final class PathConverter implements CommandLine.ITypeConverter<Path> {
    /** Rejects an empty path: it is usually an unset variable, and Java would treat it as the current folder. */
    @Override
    public Path convert(String text) {
        if (text.isEmpty()) {
            throw new CommandLine.TypeConversionException("A path cannot be empty.");
        }
        try {
            return Path.of(text);
        } catch (InvalidPathException invalid) {
            throw new CommandLine.TypeConversionException(Terminal.describe(invalid));
        }
    }
}
