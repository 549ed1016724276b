package aiprof.model.scalar;

import aiprof.model.source.ProblemKind;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of reading one value.
 *
 * @param value what the author plainly meant, even where OniSplit rejects the text; null where that is not plain
 */
public record Parsed(@Nullable Object value, @Nullable Fault fault) {
    /**
     * A parse error in a value's text.
     *
     * @param replacement the text that OniSplit reads as the author meant it, where that is plain
     */
    public record Fault(
            ProblemKind kind,
            String message,
            String help,
            @Nullable String replacement) {}

    static Parsed of(Object value) {
        return new Parsed(value, null);
    }

    static Parsed unknown(ProblemKind kind, String message, String help) {
        return new Parsed(null, new Fault(kind, message, help, null));
    }

    static Parsed corrected(Object value, ProblemKind kind, String message, String replacement) {
        return new Parsed(value, new Fault(kind, message, "Write " + replacement + ".", replacement));
    }

    static Parsed byLuck(Object value, String message, String help) {
        return new Parsed(value, new Fault(ProblemKind.WORKS_BY_LUCK, message, help, null));
    }

    /** Whether OniSplit stores what the text says. */
    public boolean isAccepted() {
        return fault == null || !fault.kind().breaksImport();
    }
}
