package aiprof.validators.rule;

import aiprof.model.bind.Profile;
import aiprof.model.profile.Kind;
import aiprof.model.tree.Node;
import aiprof.model.workspace.Scope;
import aiprof.model.workspace.Workspace;
import java.util.List;

/** A rule that looks at each of the mod's profiles of some kinds in turn. */
public abstract class ProfileRule<T extends Profile> implements Rule {
    private final String id;
    private final Class<T> model;
    private final List<Kind> kinds;

    protected ProfileRule(String id, Class<T> model) {
        this(id, model, List.of(Kind.of(model)));
    }

    /** Creates a rule for several kinds, whose profiles are all instances of the given class. */
    protected ProfileRule(String id, Class<T> model, List<Kind> kinds) {
        this.kinds = kinds;
        this.id = id;
        this.model = model;
    }

    protected abstract void check(T profile, Scope scope, Reporter reporter);

    @Override
    public final void check(Workspace workspace, Reporter reporter) {
        for (Kind kind : kinds) {
            workspace
                    .profiles(kind.model())
                    .forEach(profile -> checkIfOwn(profile, workspace.scopeOf(profile), reporter));
        }
    }

    /** Checks one profile, which may be a copy outside any workspace. Profiles of other classes are skipped. */
    public final void checkIfOwn(Profile profile, Scope scope, Reporter reporter) {
        if (kinds.contains(Kind.of(profile.getClass()))) {
            check(model.cast(profile), scope, reporter);
        }
    }

    @Override
    public final String id() {
        return id;
    }

    /** Whether the rule could report anything for a profile with this field tree. */
    public boolean concerns(Node root) {
        return true;
    }

    /** The kinds of profile that the rule checks. */
    public final List<Kind> kinds() {
        return kinds;
    }
}
