package aiprof.validators.rule;

import aiprof.model.workspace.Workspace;

/** A check of a workspace. Rules return data, and know nothing of terminals or formats. */
public interface Rule {
    /** The rule's id, which is its class name: {@code PeripheralBeyondCentral} is {@code peripheral-beyond-central}. */
    default String id() {
        return RuleIdCache.BY_CLASS.get(getClass());
    }

    void check(Workspace workspace, FindingCollector collector);
}
