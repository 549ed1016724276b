package aiprof.model.describe;

import aiprof.model.bind.Profile;
import aiprof.model.catalog.Catalog;
import aiprof.model.catalog.Listed;
import aiprof.model.field.ScalarType;
import aiprof.model.profile.Kind;
import aiprof.model.resource.Instance;
import aiprof.model.tree.Node;
import aiprof.model.workspace.Lookup;
import aiprof.model.workspace.Scope;
import aiprof.model.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds the references to a profile, using those declared in the field table. */
public final class Users {
    /** One reference to the profile. */
    public record Use(Listed user, Node field) {}

    private Users() {}

    public static List<Use> of(Instance used, Workspace workspace) {
        String tag = used.kind().name();
        List<Kind> referring = Stream.of(Kind.values())
                .filter(kind -> !kind.isPart()
                        && kind.table()
                                .walk()
                                .anyMatch(field -> field.refersTo().equals(tag)))
                .toList();

        List<Use> uses = new ArrayList<>();
        for (Listed user : Catalog.of(workspace, referring).inForce()) {
            user.instance()
                    .node()
                    .walk()
                    .filter(node -> node.field().refersTo().equals(tag) && leadsTo(node, used, workspace))
                    .forEach(node -> uses.add(new Use(user, node)));
        }
        return uses;
    }

    private static boolean leadsTo(Node reference, Instance used, Workspace workspace) {
        if (reference.value() instanceof Long id) {
            Scope scope = workspace.scopeOf(() -> reference);
            Lookup<? extends Profile> target =
                    used.kind() == Kind.CMBT ? scope.combatProfile(id.intValue()) : scope.meleeProfile(id.intValue());
            return target.found().filter(used.profile()::equals).isPresent();
        }
        String prefix =
                reference.field().type() == ScalarType.LINK ? "" : used.kind().prefix();
        return used.node().resource().equals(prefix + reference.text());
    }
}
