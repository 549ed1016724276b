package aiprof.model.authoring.describe;

import aiprof.model.field.ElementContentKind;
import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.field.FieldValue;
import aiprof.model.field.Profile;
import aiprof.model.format.script.Script;
import aiprof.model.format.script.ScriptFunction;
import aiprof.model.mechanics.fighter.CompiledConsideration;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.profile.character.CharacterClass;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.partner.PartnerAction;
import aiprof.model.profile.partner.SparringPartner;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.profile.weapon.WeaponClass;
import aiprof.model.source.NumberText;
import aiprof.model.source.SourceRange;
import aiprof.model.workspace.ReferenceIndex;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.names.CatalogEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The description of a profile that the {@code show} command prints. */
public final class ProfileDescription {
    private ProfileDescription() {}

    public static List<DescriptionSection> of(ResourceInstance instance, Workspace workspace) {
        Profile profile = instance.profile();
        ReferenceScope scope = workspace.scopeOf(profile);
        List<DescriptionSection> sections = new ArrayList<>(
                switch (instance.kind()) {
                    case ONCC ->
                        Stream.concat(
                                        ClassDescription.of((CharacterClass) profile).stream(),
                                        AvailableMovesDescription.of((CharacterClass) profile, scope).stream())
                                .toList();
                    case ONWC -> WeaponDescription.of((WeaponClass) profile, scope);
                    case CMBT -> CombatDescription.of((CombatProfile) profile);
                    case MELE -> MeleeDescription.of((MeleeProfile) profile, scope);
                    case CHAR -> SpawnDescription.of((CharacterSpawn) profile, scope);
                    case PATR -> withActions(instance);
                    case PARTNER ->
                        List.of(
                                actions((SparringPartner) profile),
                                fields(instance.node().children().stream()
                                        .filter(child -> !child.field().tag().equals("Actions"))));
                    default ->
                        instance.kind().hasEvents()
                                ? withActions(instance)
                                : List.of(fields(Stream.of(instance.node())));
                });
        DescriptionSection users = DescriptionSection.table("Used by", "Kind", "Name", "Field");
        for (ReferenceIndex.Use use : workspace.references().usesOf(instance)) {
            if (use.entry().isScript()) {
                SourceRange place = use.reference().at().sourceRange();
                Script script = use.entry().script();
                users.row(
                        "script",
                        script.functionAt(place.start())
                                .map(ScriptFunction::name)
                                .orElse(""),
                        script.fileName() + ":" + place.line());
            }
            CatalogEntry.holding(use)
                    .ifPresent(user -> users.row(
                            user.kind().name(),
                            user.name(),
                            use.reference().field().tag()));
        }
        sections.add(users);
        return sections.stream().filter(section -> !section.rows().isEmpty()).toList();
    }

    /** An object's fields, and then its patrol points or events, one to a row. */
    private static List<DescriptionSection> withActions(ResourceInstance object) {
        List<FieldNode> own = object.node().child(Field.OBJECT_BODY).children();
        FieldNode list = own.get(own.size() - 1);
        DescriptionSection actions = DescriptionSection.table(list.field().tag(), "Action", "With", "What it does");
        list.walk()
                .skip(1)
                .filter(node -> !node.field().isAttribute())
                .forEach(action -> actions.row(
                        (list.equals(action.parent()) ? "" : "  ")
                                + action.field().tag(),
                        action.children().stream()
                                .filter(value -> value.field().isAttribute())
                                .map(value -> value.field().tag() + " "
                                        + DescriptionValueFormatter.both(FieldValue.of(value)))
                                .collect(Collectors.joining(", ")),
                        action.field().meaning()));
        return List.of(
                fields(Stream.concat(
                        Stream.of(object.node().child("Header")), own.stream().limit(own.size() - 1L))),
                actions);
    }

    private static DescriptionSection fields(Stream<FieldNode> roots) {
        DescriptionSection fields = DescriptionSection.facts("Fields");
        roots.flatMap(FieldNode::walk)
                .filter(node -> node.field().shape() == ElementContentKind.SCALAR
                        && !node.text().isEmpty())
                .forEach(node -> fields.row(node.path(), DescriptionValueFormatter.both(FieldValue.of(node))));
        return fields;
    }

    /** A sparring partner's actions, in order of priority. */
    private static DescriptionSection actions(SparringPartner partner) {
        DescriptionSection actions = DescriptionSection.table(
                "Actions: the first that is possible and scores above 0 runs",
                "Action",
                "Does",
                "Score",
                "Considerations");
        for (PartnerAction action : partner.actions()) {
            actions.row(
                    action.label(),
                    DescriptionValueFormatter.plain(action.type()),
                    DescriptionValueFormatter.plain(action.score()),
                    action.considerations().stream()
                            .map(consideration -> CompiledConsideration.of(consideration)
                                    .map(ProfileDescription::phrase)
                                    .orElse(DescriptionValueFormatter.UNKNOWN))
                            .collect(Collectors.joining("; ")));
        }
        return actions;
    }

    private static String phrase(CompiledConsideration term) {
        return (term.add() > 0 ? "+" : "") + NumberText.exact(term.add()) + " for " + term.text();
    }
}
