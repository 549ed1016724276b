package aiprof.model.source;

/** Thrown when a file is not written because it is no longer as it was read. Reading it again may succeed. */
public final class FileChangedException extends UsageException {
    FileChangedException(String message) {
        super(message);
    }
}
