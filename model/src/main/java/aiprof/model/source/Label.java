package aiprof.model.source;

/** A second location that explains a problem, such as the other side of a conflict. */
public record Label(Origin origin, String text) {}
