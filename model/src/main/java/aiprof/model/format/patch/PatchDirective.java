package aiprof.model.format.patch;

import aiprof.model.field.SourceElement;
import aiprof.model.source.SourceRange;
import java.util.List;

/**
 * One instruction of a patch.
 *
 * @param origin its line
 * @param files its own wildcard for the files to change; empty where it has none
 */
record PatchDirective(SourceRange origin, String files, Action action) {
    /** The action of a directive. */
    sealed interface Action {}

    record Add(PatchElementSelector selector, List<SourceElement> block) implements Action {}

    record Remove(PatchElementSelector selector) implements Action {}

    record Command(PatchElementSelector selector, PatchCommandOperation operation) implements Action {}

    /** A third-party script, which is never run. */
    record Script() implements Action {}
}
