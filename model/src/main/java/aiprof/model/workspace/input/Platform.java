package aiprof.model.workspace.input;

/** The systems that a package's file is installed on. */
public enum Platform {
    COMMON,
    WINDOWS,
    MAC;

    /** Whether files for both platforms can be in the same installation. */
    public boolean meets(Platform other) {
        return this == COMMON || other == COMMON || this == other;
    }
}
