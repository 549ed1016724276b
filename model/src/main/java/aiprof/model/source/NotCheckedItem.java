package aiprof.model.source;

/** Something that aiprof could not check. It counts as neither a pass nor a failure. */
public record NotCheckedItem(SourceRange origin, String reason) {}
