package aiprof.model.source;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The text that a file is to have.
 *
 * @param replaces the file as it was read; null for a new file
 */
public record FileWrite(
        Path location, String text, @Nullable SourceFile replaces) {}
