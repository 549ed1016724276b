package aiprof.model.describe;

import aiprof.model.bind.Profile;
import aiprof.model.field.Shape;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.partner.Partner;
import aiprof.model.profile.spawn.Spawn;
import aiprof.model.profile.weapon.Weapon;
import aiprof.model.resource.Instance;
import aiprof.model.tree.Node;
import aiprof.model.value.Value;
import aiprof.model.workspace.Scope;
import aiprof.model.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The description of a profile that the {@code show} command prints. */
public final class Description {
    private Description() {}

    public static List<Section> of(Instance instance, Workspace workspace) {
        Profile profile = instance.profile();
        Scope scope = workspace.scopeOf(profile);
        List<Section> sections = new ArrayList<>(
                switch (instance.kind()) {
                    case ONCC -> ClassDescription.of((CharacterClass) profile);
                    case ONWC -> WeaponDescription.of((Weapon) profile, scope);
                    case CMBT -> CombatDescription.of((CombatProfile) profile);
                    case MELE -> MeleeDescription.of((MeleeProfile) profile, scope);
                    case CHAR -> SpawnDescription.of((Spawn) profile, scope);
                    case PARTNER ->
                        List.of(
                                PartnerDescription.actions((Partner) profile),
                                fields(instance.node().children().stream()
                                        .filter(child -> !child.field().tag().equals("Actions"))));
                    default -> List.of(fields(Stream.of(instance.node())));
                });
        Section users = Section.table("Used by", "Kind", "Name", "Field");
        for (Users.Use use : Users.of(instance, workspace)) {
            users.row(
                    use.user().kind().name(),
                    use.user().name(),
                    use.field().field().tag());
        }
        sections.add(users);
        return sections.stream().filter(section -> !section.rows().isEmpty()).toList();
    }

    private static Section fields(Stream<Node> roots) {
        Section fields = Section.facts("Fields");
        roots.flatMap(Node::walk)
                .filter(node ->
                        node.field().shape() == Shape.SCALAR && !node.text().isEmpty())
                .forEach(node -> fields.row(node.path(), Phrases.both(Value.of(node))));
        return fields;
    }
}
