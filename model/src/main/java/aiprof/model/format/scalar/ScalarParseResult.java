package aiprof.model.format.scalar;

import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.SourceRange;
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
            String consequence,
            String help,
            @Nullable String replacement) {
        public ReadProblem at(SourceRange origin) {
            return ReadProblem.of(kind, origin, message, consequence, help);
        }
    }

    static ScalarParseResult of(Object value) {
        return new ScalarParseResult(value, null);
    }

    static ScalarParseResult unknown(ReadProblemKind kind, String message, String consequence, String help) {
        return new ScalarParseResult(null, new Fault(kind, message, consequence, help, null));
    }

    static ScalarParseResult corrected(
            Object value, ReadProblemKind kind, String message, String consequence, String replacement) {
        return new ScalarParseResult(
                value, new Fault(kind, message, consequence, "Write " + replacement + ".", replacement));
    }

    static ScalarParseResult byLuck(Object value, String message, String consequence, String help) {
        return new ScalarParseResult(value, new Fault(ReadProblemKind.WORKS_BY_LUCK, message, consequence, help, null));
    }

    /** Whether OniSplit stores what the text says. */
    public boolean isAccepted() {
        return fault == null || !fault.kind().breaksImport();
    }

    public boolean isRejected() {
        return fault != null && fault.consequence().equals(ReadProblem.REJECTED);
    }
}
