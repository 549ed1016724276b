package aiprof.model.source;

/** A second location that explains a problem, such as the other side of a conflict. */
public record RelatedLocation(SourceRange origin, String text) {}
