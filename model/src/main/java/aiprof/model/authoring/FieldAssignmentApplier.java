package aiprof.model.authoring;

import aiprof.model.field.FieldNode;
import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.melee.Technique;
import aiprof.model.profile.melee.TechniqueBranch;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.SpellingSuggester;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.model.workspace.names.CatalogEntry;
import aiprof.model.workspace.names.FieldAssignment;
import aiprof.model.workspace.names.FieldPath;
import aiprof.model.workspace.names.ProfileCatalog;
import aiprof.model.workspace.names.WeaponProjectileFinder;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Turns the assignments of {@code set} into an edit of the mod, and tells what they change. */
public final class FieldAssignmentApplier {
    private static final String RETAIL_PLAYER = "konoko_generic";

    private final ModEdit edit;
    private final Workspace workspace;
    private final Map<FieldNode, Change> changes = new LinkedHashMap<>();

    /**
     * One changed field.
     *
     * @param after the field with its new value; empty for an item that is removed
     */
    public record Change(CatalogEntry profile, FieldNode before, Optional<FieldNode> after) {}

    public FieldAssignmentApplier(ModEdit edit) {
        this.edit = edit;
        this.workspace = edit.workspace();
    }

    /** Whether a kind of profile can have all of these fields. */
    public static boolean suit(List<FieldAssignment> assignments, ProfileKind kind) {
        return assignments.stream()
                .map(FieldAssignment::field)
                .allMatch(field -> field.mayBeIn(kind.table()) || isOfProjectile(field, kind));
    }

    private static boolean isOfProjectile(FieldPath field, ProfileKind kind) {
        return kind == ProfileKind.ONWC && WeaponProjectileFinder.own(field, List.of(kind));
    }

    /** Each field is changed once, even if several of the profiles lead to it, as weapons do to a shared projectile. */
    public void apply(FieldAssignment assignment, Collection<CatalogEntry> profiles) {
        Map<FieldNode, CatalogEntry> fields = new LinkedHashMap<>();
        for (CatalogEntry profile : profiles) {
            FieldNode root = profile.instance().node();
            try {
                if (removesTechnique(assignment, profile)) {
                    removeTechnique(assignment, profile);
                } else if (isOfProjectile(assignment.field(), profile.kind())) {
                    WeaponProjectileFinder projectiles =
                            new WeaponProjectileFinder(root, workspace.scopeOf(profile.entry()));
                    projectiles
                            .resolve(assignment.field())
                            .forEach(node -> fields.put(node, projectiles.holding(node)));
                } else {
                    assignment
                            .field()
                            .resolve(List.of(root), OptionalInt.empty())
                            .forEach(node -> fields.put(node, profile));
                }
            } catch (UsageException refusal) {
                throw new UsageException(
                        (profiles.size() == 1 ? "" : profile.name() + ": ")
                                + refusal.getMessage()
                                + whoseField(assignment, profile),
                        refusal);
            }
        }
        fields.forEach((node, profile) -> {
            Object value = assignment.valueFor(
                    edit.get(profile.entry(), node).map(node::withValue).orElse(node),
                    workspace.scopeOf(profile.entry()));
            edit.put(profile.entry(), node, value);
            changes.put(node, new Change(profile, node, Optional.of(node.withValue(value))));
        });
    }

    private static String whoseField(FieldAssignment assignment, CatalogEntry profile) {
        List<FieldAssignment> alone = List.of(assignment);
        return DefaultProfiles.KINDS.stream()
                .filter(kind -> suit(alone, kind) && !suit(alone, profile.kind()))
                .findFirst()
                .map(kind -> " It belongs to a " + kind.noun() + ", and " + EnglishWords.quote(profile.name()) + " is "
                        + EnglishWords.withArticle(profile.kind().noun()) + ".")
                .orElse("");
    }

    private static boolean removesTechnique(FieldAssignment assignment, CatalogEntry profile) {
        return profile.kind() == ProfileKind.MELE
                && assignment.operator() == FieldAssignment.Operator.SUBTRACT
                && !branchesOf(assignment.field()).isEmpty();
    }

    private static List<TechniqueBranch> branchesOf(FieldPath field) {
        return Stream.of(TechniqueBranch.values())
                .filter(branch -> field.is("Technique") || field.is(branch.tag()))
                .toList();
    }

    private void removeTechnique(FieldAssignment assignment, CatalogEntry profile) {
        String name = assignment.value().strip();
        List<FieldNode> techniques = branchesOf(assignment.field()).stream()
                .flatMap(branch -> ((MeleeProfile) profile.instance().profile()).techniques(branch).stream())
                .map(Technique::node)
                .toList();
        List<FieldNode> named = techniques.stream()
                .filter(node -> node.key().equalsIgnoreCase(name) || name.equals(Integer.toString(node.index() + 1)))
                .toList();
        if (named.size() != 1) {
            throw new UsageException(
                    named.isEmpty()
                            ? "There is no technique " + EnglishWords.quote(name) + ". "
                                    + SpellingSuggester.suggestOr(
                                            name,
                                            techniques.stream()
                                                    .map(FieldNode::key)
                                                    .toList(),
                                            "aiprof show lists them.")
                            : EnglishWords.quote(name) + " names " + named.size() + " techniques. Choose one: "
                                    + EnglishWords.list(
                                            named.stream()
                                                    .map(node -> Objects.requireNonNull(node.parent())
                                                                    .field()
                                                                    .tag() + "-=" + (node.index() + 1))
                                                    .toList(),
                                            "or")
                                    + ".");
        }
        FieldNode technique = named.get(0);
        FieldNode list = Objects.requireNonNull(technique.parent());
        Stream<FieldNode> earlier =
                edit.get(profile.entry(), list).stream().flatMap(change -> ((ListChange) change).removed().stream());
        edit.put(
                profile.entry(),
                list,
                new ListChange(
                        Stream.concat(earlier, Stream.of(technique)).distinct().toList(), List.of()));
        changes.put(technique, new Change(profile, technique, Optional.empty()));
    }

    public List<Change> changes() {
        return List.copyOf(changes.values());
    }

    /** Sentences on whom the changes reach beyond those that were named: the player, and other weapons. */
    public List<String> sideEffects(Collection<CatalogEntry> named) {
        List<CatalogEntry> changed =
                changes.values().stream().map(Change::profile).distinct().toList();
        Stream<String> player = changed.stream()
                .filter(this::isPlayersClass)
                .map(profile -> EnglishWords.quote(profile.name()) + " is the player's class."
                        + (named.size() > 1 ? " To leave it out, add --except " + profile.name() + "." : ""));
        Stream<String> weapons = changed.stream()
                .filter(profile -> profile.kind() == ProfileKind.PAR3 && !named.contains(profile))
                .flatMap(particle -> otherWeapons(particle, named));
        return Stream.concat(player, weapons).distinct().toList();
    }

    private boolean isPlayersClass(CatalogEntry profile) {
        return profile.kind() == ProfileKind.ONCC
                && (profile.name().equals(RETAIL_PLAYER)
                        || workspace.references().usesOf(profile.instance()).stream()
                                .flatMap(use -> CatalogEntry.holding(use).stream())
                                .anyMatch(user ->
                                        user.instance().profile() instanceof CharacterSpawn spawn && spawn.isPlayer()));
    }

    private Stream<String> otherWeapons(CatalogEntry particle, Collection<CatalogEntry> named) {
        return ProfileCatalog.of(workspace, List.of(ProfileKind.ONWC)).inForce().stream()
                .filter(weapon -> !named.contains(weapon)
                        && new WeaponProjectileFinder(weapon.instance().node(), workspace.scopeOf(weapon.entry()))
                                .all()
                                .contains(particle))
                .map(weapon -> EnglishWords.quote(weapon.name()) + " fires " + EnglishWords.quote(particle.name())
                        + " too, and changes with it.");
    }

    /** The original game keeps a class in every level that uses it, and a name means them all. */
    public static List<CatalogEntry> withCopiesInOtherLevels(CatalogEntry profile, Workspace workspace) {
        WorkspaceEntry own = profile.entry();
        int index = own.resource().instances().indexOf(profile.instance());
        Stream<CatalogEntry> copies = (own.isBase() ? workspace.baseEntries() : workspace.modEntries())
                .stream()
                        .filter(other -> !profile.kind().isPerLevel()
                                && other.name().equals(own.name())
                                && other.level() != own.level())
                        .filter(other ->
                                workspace.scopeOf(other).entry(other.name()).equals(Optional.of(other))
                                        && other.hasContentOf(own))
                        .map(other -> new CatalogEntry(
                                other, workspace.open(other).instances().get(index)));
        return Stream.concat(Stream.of(profile), copies).toList();
    }
}
