package aiprof.model.field;

/** How OniSplit matches a group's child elements to its fields. */
public enum ChildMatching {
    /** Names are ignored, and every field is required. */
    BY_POSITION,
    /** Names must match, in the declared order. */
    BY_NAME_IN_ORDER,
    /** Names must match, in any order, and every field is optional. */
    BY_NAME,
    /** The fields are attributes. */
    ATTRIBUTES,
    /** The first field is an attribute, and the second is the content. */
    NAMED_VALUE
}
