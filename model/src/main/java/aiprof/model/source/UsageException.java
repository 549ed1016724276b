package aiprof.model.source;

/** Thrown when a request cannot be carried out. The message tells the user what to do instead. */
public sealed class UsageException extends RuntimeException permits FileChangedException {
    public UsageException(String message) {
        super(message);
    }

    public UsageException(String message, Throwable cause) {
        super(message, cause);
    }
}
