package aiprof.model.source;

/** Something that aiprof could not check. It is never a pass, and never a fault. */
public record NotChecked(Origin origin, String reason) {}
