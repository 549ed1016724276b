package aiprof.model.field;

/** What an element holds. */
public enum ElementContentKind {
    /** One value. */
    SCALAR,
    /** A fixed set of fields. */
    GROUP,
    /** Any number of items, each one of the field's children. */
    LIST,
    /** A list of per-frame numbers, kept as one array instead of a node for each. */
    SERIES
}
