package aiprof.model.input;

/** The systems that a package's file is installed on. */
public enum Platform {
    COMMON,
    WINDOWS,
    MAC;

    /** Whether some installation has files of both. */
    public boolean meets(Platform other) {
        return this == COMMON || other == COMMON || this == other;
    }
}
