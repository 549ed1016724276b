package aiprof.model.authoring.describe;

import aiprof.model.field.FieldNode;
import aiprof.model.field.Profile;
import aiprof.model.field.ScalarType;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.workspace.LookupResult;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.names.CatalogEntry;
import aiprof.model.workspace.names.ProfileCatalog;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds the references to a profile, using those declared in the field table. */
public final class ProfileUsers {
    /** One reference to the profile. */
    public record Use(CatalogEntry user, FieldNode field) {}

    private ProfileUsers() {}

    public static List<Use> of(ResourceInstance used, Workspace workspace) {
        String tag = used.kind().name();
        List<ProfileKind> referring = Stream.of(ProfileKind.values())
                .filter(kind -> !kind.isPart()
                        && kind.table()
                                .walk()
                                .anyMatch(field -> field.refersTo().equals(tag)))
                .toList();

        List<Use> uses = new ArrayList<>();
        for (CatalogEntry user : ProfileCatalog.of(workspace, referring).inForce()) {
            user.instance()
                    .node()
                    .walk()
                    .filter(node -> node.field().refersTo().equals(tag) && leadsTo(node, used, workspace))
                    .forEach(node -> uses.add(new Use(user, node)));
        }
        return uses;
    }

    private static boolean leadsTo(FieldNode reference, ResourceInstance used, Workspace workspace) {
        if (reference.value() instanceof Long id) {
            ReferenceScope scope = workspace.scopeOf(() -> reference);
            LookupResult<? extends Profile> target = used.kind() == ProfileKind.CMBT
                    ? scope.combatProfile(id.intValue())
                    : scope.meleeProfile(id.intValue());
            return target.found().filter(used.profile()::equals).isPresent();
        }
        String prefix =
                reference.field().type() == ScalarType.LINK ? "" : used.kind().prefix();
        return used.node().resource().equals(prefix + reference.text());
    }
}
