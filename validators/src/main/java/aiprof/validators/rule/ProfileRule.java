package aiprof.validators.rule;

import aiprof.model.bind.Profile;
import aiprof.model.profile.Kind;
import aiprof.model.tree.Node;
import aiprof.model.workspace.Scope;
import aiprof.model.workspace.Workspace;

/** A rule that looks at each of the mod's profiles of one class in turn. */
public abstract class ProfileRule<T extends Profile> implements Rule {
    private final String id;
    private final Class<T> model;

    protected ProfileRule(String id, Class<T> model) {
        this.id = id;
        this.model = model;
    }

    protected abstract void check(T profile, Scope scope, Reporter reporter);

    @Override
    public final void check(Workspace workspace, Reporter reporter) {
        for (T profile : workspace.profiles(model)) {
            check(profile, workspace.scopeOf(profile), reporter);
        }
    }

    /** Checks one profile, which may be a copy that no workspace holds. One of another class is passed over. */
    public final void checkIfOwn(Profile profile, Scope scope, Reporter reporter) {
        if (model.isInstance(profile)) {
            check(model.cast(profile), scope, reporter);
        }
    }

    @Override
    public final String id() {
        return id;
    }

    /** Whether a profile with this tree can have anything for it to report. */
    public boolean concerns(Node root) {
        return true;
    }

    /** The kind of profile that it looks at. */
    public final Kind kind() {
        return Kind.of(model);
    }
}
