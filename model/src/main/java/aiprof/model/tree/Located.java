package aiprof.model.tree;

import aiprof.model.source.Origin;

/** Anything of a profile that a finding can point at. */
public interface Located {
    Node node();

    default Origin origin() {
        return node().origin();
    }

    /** Whether the file has it at all. */
    default boolean isPresent() {
        return node().isPresent();
    }
}
