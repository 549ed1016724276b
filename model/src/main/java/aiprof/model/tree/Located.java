package aiprof.model.tree;

import aiprof.model.source.Origin;

/** Any part of a profile that a finding can point at. */
public interface Located {
    Node node();

    default Origin origin() {
        return node().origin();
    }

    /** Whether it is present in the file. */
    default boolean isPresent() {
        return node().isPresent();
    }
}
