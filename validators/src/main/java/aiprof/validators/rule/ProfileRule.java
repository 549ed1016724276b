package aiprof.validators.rule;

import aiprof.model.field.FieldNode;
import aiprof.model.field.Profile;
import aiprof.model.profile.ProfileKind;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import java.lang.reflect.ParameterizedType;
import java.util.List;

/** A rule that looks at each of the mod's profiles of some kinds in turn. */
public abstract class ProfileRule<T extends Profile> implements Rule {
    private final Class<T> model = declaredModel();
    private final List<ProfileKind> kinds;

    protected ProfileRule() {
        this.kinds = List.of(ProfileKind.of(model));
    }

    /** Creates a rule for several kinds, whose profiles are all instances of {@code T}. */
    protected ProfileRule(List<ProfileKind> kinds) {
        this.kinds = kinds;
    }

    protected abstract void check(T profile, ReferenceScope scope, FindingCollector collector);

    @Override
    public final void check(Workspace workspace, FindingCollector collector) {
        for (ProfileKind kind : kinds) {
            workspace
                    .profiles(kind.model())
                    .forEach(profile -> checkIfOwn(profile, workspace.scopeOf(profile), collector));
        }
    }

    /** Checks one profile, which may be a copy outside any workspace. Profiles of other classes are skipped. */
    public final void checkIfOwn(Profile profile, ReferenceScope scope, FindingCollector collector) {
        if (kinds.contains(ProfileKind.of(profile.getClass()))) {
            check(model.cast(profile), scope, collector);
        }
    }

    /** Whether the rule could report anything for a profile with this field tree. */
    public boolean concerns(FieldNode root) {
        return true;
    }

    /** The kinds of profile that the rule checks. */
    public final List<ProfileKind> kinds() {
        return kinds;
    }

    @SuppressWarnings("unchecked") // It is the class that the subclass gives for T.
    private Class<T> declaredModel() {
        Class<?> type = getClass();
        while (type.getSuperclass() != ProfileRule.class) {
            type = type.getSuperclass();
        }
        return (Class<T>) ((ParameterizedType) type.getGenericSuperclass()).getActualTypeArguments()[0];
    }
}
