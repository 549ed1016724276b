package aiprof.model.source;

/** Something that aiprof could not check. It counts as neither a pass nor a failure. */
public record NotChecked(Origin origin, String reason) {}
