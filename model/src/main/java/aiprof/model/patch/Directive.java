package aiprof.model.patch;

import aiprof.model.source.Origin;
import aiprof.model.tree.Element;
import java.util.List;

/**
 * One instruction of a patch.
 *
 * @param origin its line
 * @param files its own wildcard for the files to change; empty where it has none
 */
record Directive(Origin origin, String files, Action action) {
    /** The action of a directive. */
    sealed interface Action {}

    record Add(Selector selector, List<Element> block) implements Action {}

    record Remove(Selector selector) implements Action {}

    record Command(Selector selector, Operation operation) implements Action {}

    /** A third-party script, which is never run. */
    record Script() implements Action {}
}
