package aiprof.model.authoring.describe;

import aiprof.model.field.ContentShape;
import aiprof.model.field.FieldNode;
import aiprof.model.field.FieldValue;
import aiprof.model.field.Profile;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.partner.SparringPartner;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The description of a profile that the {@code show} command prints. */
public final class ProfileDescription {
    private ProfileDescription() {}

    public static List<DescriptionSection> of(ResourceInstance instance, Workspace workspace) {
        Profile profile = instance.profile();
        ReferenceScope scope = workspace.scopeOf(profile);
        List<DescriptionSection> sections = new ArrayList<>(
                switch (instance.kind()) {
                    case ONCC -> ClassDescription.of((CharacterClass) profile);
                    case ONWC -> WeaponDescription.of((WeaponClass) profile, scope);
                    case CMBT -> CombatDescription.of((CombatProfile) profile);
                    case MELE -> MeleeDescription.of((MeleeProfile) profile, scope);
                    case CHAR -> SpawnDescription.of((CharacterSpawn) profile, scope);
                    case PARTNER ->
                        List.of(
                                PartnerDescription.actions((SparringPartner) profile),
                                fields(instance.node().children().stream()
                                        .filter(child -> !child.field().tag().equals("Actions"))));
                    default -> List.of(fields(Stream.of(instance.node())));
                });
        DescriptionSection users = DescriptionSection.table("Used by", "Kind", "Name", "Field");
        for (ProfileUsers.Use use : ProfileUsers.of(instance, workspace)) {
            users.row(
                    use.user().kind().name(),
                    use.user().name(),
                    use.field().field().tag());
        }
        sections.add(users);
        return sections.stream().filter(section -> !section.rows().isEmpty()).toList();
    }

    private static DescriptionSection fields(Stream<FieldNode> roots) {
        DescriptionSection fields = DescriptionSection.facts("Fields");
        roots.flatMap(FieldNode::walk)
                .filter(node -> node.field().shape() == ContentShape.SCALAR
                        && !node.text().isEmpty())
                .forEach(node -> fields.row(node.path(), ValuePhrases.both(FieldValue.of(node))));
        return fields;
    }
}
