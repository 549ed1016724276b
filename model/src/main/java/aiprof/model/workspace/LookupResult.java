package aiprof.model.workspace;

import java.util.Optional;

/** The result of resolving a reference. */
public record LookupResult<T>(Outcome outcome, Optional<T> found) {
    /** What is known of a reference's target. */
    public enum Outcome {
        FOUND,
        /** It exists, but its content is not known. */
        OPAQUE,
        /** It is known not to exist. */
        ABSENT,
        /** It may be in game data that was not supplied, or the reference itself is unknown or empty. */
        UNKNOWN
    }

    public static <T> LookupResult<T> of(T target) {
        return new LookupResult<>(Outcome.FOUND, Optional.of(target));
    }

    /** A target that exists, with its content if that is known. */
    static <T> LookupResult<T> ofContent(Optional<T> content) {
        return new LookupResult<>(content.isPresent() ? Outcome.FOUND : Outcome.OPAQUE, content);
    }

    public static <T> LookupResult<T> without(Outcome outcome) {
        return new LookupResult<>(outcome, Optional.empty());
    }

    public boolean exists() {
        return outcome == Outcome.FOUND || outcome == Outcome.OPAQUE;
    }

    public boolean isAbsent() {
        return outcome == Outcome.ABSENT;
    }
}
