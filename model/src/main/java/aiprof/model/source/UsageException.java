package aiprof.model.source;

/** The job cannot be done as asked. The message is for the user, and says what to do instead. */
public final class UsageException extends RuntimeException {
    public UsageException(String message) {
        super(message);
    }

    public UsageException(String message, Throwable cause) {
        super(message, cause);
    }
}
