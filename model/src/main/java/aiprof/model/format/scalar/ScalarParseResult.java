package aiprof.model.format.scalar;

import aiprof.model.source.ReadProblemKind;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of reading one value.
 *
 * @param value what the author plainly meant, even where OniSplit rejects the text; null where that is not plain
 */
public record ScalarParseResult(
        @Nullable Object value, @Nullable Fault fault) {
    /**
     * A parse error in a value's text.
     *
     * @param replacement the text that OniSplit reads as the author meant it, where that is plain
     */
    public record Fault(
            ReadProblemKind kind,
            String message,
            String help,
            @Nullable String replacement) {}

    static ScalarParseResult of(Object value) {
        return new ScalarParseResult(value, null);
    }

    static ScalarParseResult unknown(ReadProblemKind kind, String message, String help) {
        return new ScalarParseResult(null, new Fault(kind, message, help, null));
    }

    static ScalarParseResult corrected(Object value, ReadProblemKind kind, String message, String replacement) {
        return new ScalarParseResult(value, new Fault(kind, message, "Write " + replacement + ".", replacement));
    }

    static ScalarParseResult byLuck(Object value, String message, String help) {
        return new ScalarParseResult(value, new Fault(ReadProblemKind.WORKS_BY_LUCK, message, help, null));
    }

    /** Whether OniSplit stores what the text says. */
    public boolean isAccepted() {
        return fault == null || !fault.kind().breaksImport();
    }
}
