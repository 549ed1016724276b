package aiprof.validators.fix;

import aiprof.model.source.SourceFile;
import java.nio.file.Path;

/**
 * The new text of one file.
 *
 * @param original the file as it was read
 * @param fixes how many fixes it took
 */
public record FileRewrite(Path location, SourceFile original, String text, int fixes) {}
