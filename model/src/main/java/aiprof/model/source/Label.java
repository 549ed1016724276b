package aiprof.model.source;

/** A second place that explains a problem, such as the other end of a clash. */
public record Label(Origin origin, String text) {}
