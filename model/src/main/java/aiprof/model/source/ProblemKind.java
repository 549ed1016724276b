package aiprof.model.source;

/** What a reader can find wrong, grouped by what the modder must do about it. Each is a rule of the same name. */
public enum ProblemKind {
    UNREADABLE_FILE,
    DAMAGED_BINARY,
    UNSUPPORTED_BINARY,
    WRONG_ENCODING,
    MALFORMED_XML,
    NOT_ONI_XML,
    BAD_ENVELOPE,
    MISSING_FIELDS,
    FIELD_ORDER,
    UNEXPECTED_ELEMENT,
    MISSPELT_TAG,
    EMPTY_ELEMENT,
    ITEM_COUNT,
    BAD_NUMBER,
    BAD_NAME,
    BAD_TEXT,
    BAD_LINK,
    MOVE_ATTRIBUTE,
    ANIMATION_FRAMES,
    WORKS_BY_LUCK;

    /** Whether OniSplit fails, or stores something other than what the file says. */
    public boolean breaksImport() {
        return this != WORKS_BY_LUCK;
    }
}
