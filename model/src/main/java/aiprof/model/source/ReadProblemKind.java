package aiprof.model.source;

/** The kinds of read problem, grouped by the fix they need. Each has a rule of the same name. */
public enum ReadProblemKind {
    UNREADABLE_FILE,
    DAMAGED_BINARY,
    UNSUPPORTED_BINARY,
    WRONG_ENCODING,
    MALFORMED_XML,
    NOT_ONI_XML,
    MISNAMED_FILE,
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
    WORKS_BY_LUCK,
    PATCH_SYNTAX,
    PATCH_BLOCK,
    PATCH_LINE_IGNORED,
    PATCH_FAILS,
    PATCH_WITHOUT_TARGET,
    PATCH_MATCHES_NOTHING,
    PATCH_OVERRIDDEN,
    BAD_MOD_INFO,
    CONFLICTING_COPIES,
    MISSING_PACKAGE,
    INCOMPATIBLE_PACKAGE;

    /** Whether it is about a package or a patch, instead of a resource's own file. */
    public boolean isAboutPackages() {
        return compareTo(PATCH_SYNTAX) >= 0;
    }

    /** Whether OniSplit or the installer fails, or stores something other than what the file says. */
    public boolean breaksImport() {
        return switch (this) {
            case WORKS_BY_LUCK,
                    PATCH_OVERRIDDEN,
                    PATCH_MATCHES_NOTHING,
                    BAD_MOD_INFO,
                    MISSING_PACKAGE,
                    INCOMPATIBLE_PACKAGE -> false;
            default -> true;
        };
    }
}
