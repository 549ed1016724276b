package aiprof.model.source;

import java.util.List;

/**
 * Edits to one file that remove one problem.
 *
 * @param safe whether the file then says what its author plainly meant; a fix that changes how a character fights is not
 */
public record Fix(String title, boolean safe, SourceFile file, List<TextEdit> edits) {}
