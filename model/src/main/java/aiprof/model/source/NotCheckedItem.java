package aiprof.model.source;

import org.jspecify.annotations.Nullable;

/** Something that aiprof could not check. It counts as neither a pass nor a failure. */
public record NotCheckedItem(SourceRange origin, String reason) {
    /** Written out for the same reason as {@link SourceRange#equals}. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NotCheckedItem item && origin.equals(item.origin) && reason.equals(item.reason);
    }

    @Override
    public int hashCode() {
        return 31 * origin.hashCode() + reason.hashCode();
    }
}
