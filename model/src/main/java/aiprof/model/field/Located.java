package aiprof.model.field;

import aiprof.model.source.SourceRange;

/** Any part of a profile that a finding can point at. */
public interface Located {
    FieldNode node();

    default SourceRange sourceRange() {
        return node().sourceRange();
    }

    /** Whether it is present in the file. */
    default boolean isPresent() {
        return node().isPresent();
    }
}
