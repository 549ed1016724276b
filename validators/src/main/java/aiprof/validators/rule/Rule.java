package aiprof.validators.rule;

import aiprof.model.workspace.Workspace;

/** A check of a workspace. Rules return data, and know nothing of terminals or formats. */
public interface Rule {
    /** The rule's id, such as {@code peripheral-beyond-central}. */
    String id();

    void check(Workspace workspace, FindingCollector collector);
}
