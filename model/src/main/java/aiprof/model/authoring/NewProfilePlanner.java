package aiprof.model.authoring;

import aiprof.model.field.Field;
import aiprof.model.field.FieldNode;
import aiprof.model.format.xml.XmlExporter;
import aiprof.model.mechanics.fighter.DefaultProfiles;
import aiprof.model.mechanics.fighter.MissingValueFiller;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.profile.combat.CombatProfile;
import aiprof.model.profile.game.SpawnFlag;
import aiprof.model.profile.spawn.CharacterSpawn;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import aiprof.model.source.XmlScanner;
import aiprof.model.workspace.AiprofFileLookup;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.names.CatalogEntry;
import aiprof.model.workspace.names.FieldAssignment;
import aiprof.model.workspace.names.ProfileCatalog;
import aiprof.model.workspace.names.UserValueParser;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Plans a new class, weapon, combat profile, melee profile or character for a mod. */
public final class NewProfilePlanner {
    private static final Pattern RESOURCE_NAME = Pattern.compile("\\w[\\w-]{0,58}");

    private final ProfileKind kind;
    private final String name;
    private final Workspace workspace;
    private final Path folder;
    private final UnusedIdFinder ids;

    /** The mod's root folder, which holds all its levels, given any folder in the mod. */
    public static Path modAround(Path folder) {
        boolean isLevel = NewFilePlan.levelOf(folder) != NewFilePlan.levelOf(folder.resolve(".."));
        return isLevel ? Path.of(".").resolve(folder.resolve("..").normalize()) : folder;
    }

    /** The workspace is that of the {@linkplain #modAround mod around} the folder. */
    public NewProfilePlanner(ProfileKind kind, String name, Workspace workspace, Path folder) {
        this.kind = kind;
        this.name = !kind.isObject() && name.startsWith(kind.prefix())
                ? name.substring(kind.prefix().length())
                : name;
        this.workspace = workspace;
        this.folder = folder;
        this.ids = new UnusedIdFinder(workspace, modAround(folder));
        if (!kind.isObject()) {
            requireFileName(this.name, kind);
        }
        if (this.name.isBlank() || this.name.chars().anyMatch(Character::isISOControl)) {
            throw new UsageException(
                    EnglishWords.quote(name) + " cannot name a " + kind.noun() + ". Use a name that can be printed.");
        }
        for (CatalogEntry entry : ProfileCatalog.of(workspace, List.of(kind)).matching(this.name)) {
            if (!entry.entry().isBase() || kind.isObject()) {
                throw new UsageException(
                        "There is already a " + kind.noun() + " called " + EnglishWords.quote(entry.name()) + " in "
                                + entry.entry().input().path() + ". Choose another name.");
            }
        }
    }

    /**
     * Plans the files without writing them. The profile's own is the first.
     *
     * @param from the profile to copy; empty for the built-in template
     * @param values for some of its fields
     * @param asPatch whether to add an object to the game's list by a patch, instead of to a list of the mod's own
     */
    public List<NewFilePlan> plan(Optional<CatalogEntry> from, List<FieldAssignment> values, boolean asPatch) {
        from.ifPresent(entry -> XmlExporter.requireKnown(
                kind.isObject()
                        ? List.of(entry.instance())
                        : entry.entry().resource().instances()));
        FieldNode source = from.map(entry -> kind.isLevelContent()
                        ? entry.instance().node()
                        : new MissingValueFiller()
                                .complete(entry.instance())
                                .node()
                                .root())
                .orElseGet(() -> ProfileTemplate.of(kind, name, workspace));
        Map<FieldNode, Object> changes = identity(source);
        ReferenceScope scope = from.filter(original -> kind.isPerLevel())
                .map(original -> workspace.scopeOf(original.entry()))
                .orElse(workspace.scope());
        values.forEach(value -> value.field()
                .resolve(List.of(source), OptionalInt.empty())
                .forEach(node -> changes.put(node, value.valueFor(node, scope))));
        if (kind.isObject()) {
            FieldNode object = ListChange.applied(source, changes);
            ObjectListAppender list = new ObjectListAppender(kind, workspace, folder, ids);
            return List.of((asPatch ? list.patchAdding(object) : list.adding(object))
                    .withNotes(notesOn(new ResourceInstance(kind, "", object), from)));
        }
        if (asPatch) {
            throw new UsageException("--patch is for profile lists. A new " + kind.noun()
                    + " has a file of its own, and replaces nothing.");
        }
        return inOwnFile(from, source, changes);
    }

    private List<String> notesOn(ResourceInstance object, Optional<CatalogEntry> from) {
        List<String> notes = new ArrayList<>();
        object.number().ifPresent(id -> notes.add("Its " + kind.idField() + " is " + id + "."));
        if (object.profile() instanceof CharacterSpawn spawn) {
            from.ifPresent(original -> notes.add(
                    "It stands where " + EnglishWords.quote(original.name()) + " does. Move it by setting Position."));
            if (spawn.flags().has(SpawnFlag.NotInitiallyPresent)) {
                notes.add("It waits for a script to call ai2_spawn " + name
                        + ". To have it there from the start, set OSD/Flags-=NotInitiallyPresent.");
            }
            if (spawn.isPlayer()) {
                notes.add("It is a second player. To make it an AI, set OSD/Flags-=IsPlayer.");
            }
        }
        return notes;
    }

    private static void requireFileName(String name, ProfileKind kind) {
        if (!RESOURCE_NAME.matcher(name).matches()) {
            throw new UsageException(EnglishWords.quote(name) + " cannot name a " + kind.noun()
                    + ". Use up to 59 ASCII letters, digits, _ and -.");
        }
    }

    private List<NewFilePlan> inOwnFile(Optional<CatalogEntry> from, FieldNode source, Map<FieldNode, Object> changes) {
        Optional<WeaponProjectileCopier> projectiles = from.filter(original -> kind == ProfileKind.ONWC)
                .map(weapon -> new WeaponProjectileCopier(weapon, name, workspace));
        projectiles.ifPresent(copies -> changes.putAll(copies.redirections(source)));
        FieldNode renamed = ListChange.applied(source, changes);
        Resource original = from.map(entry -> entry.entry().resource()).orElseGet(() -> DefaultProfiles.resource(kind));
        List<ResourceInstance> instances = new ArrayList<>(original.instances());
        instances.set(0, new ResourceInstance(kind, instances.get(0).id(), renamed));
        String text = from.filter(copied -> original.problems().isEmpty())
                .flatMap(copied -> {
                    Map<FieldNode, Object> own = identity(copied.instance().node());
                    projectiles.ifPresent(copies ->
                            own.putAll(copies.redirections(copied.instance().node())));
                    return new FileEdit(workspace, copied.entry(), own).copy();
                })
                .orElseGet(() -> XmlExporter.BYTE_ORDER_MARK + XmlExporter.document(instances));
        List<String> notes = new ArrayList<>();
        if (projectiles.filter(WeaponProjectileCopier::isEmpty).isPresent()) {
            notes.add(
                    "No particle that does its damage was found, so none was copied. If they are the game's, give --base.");
        }
        if (from.isEmpty()
                && renamed.findChild("BodySet")
                        .or(() -> renamed.findChild("Geometry"))
                        .orElseThrow()
                        .text()
                        .isEmpty()) {
            notes.add(
                    "The template can fight in aiprof, but has no mesh, which would crash the game. Link one, or start --from one of the game's.");
        }
        if (workspace.scope().named(kind.model(), name).exists()) {
            notes.add("It has the name of one of the game's, and so replaces it.");
        }
        Path home = NewFilePlan.folderFor(kind, workspace, folder);
        return Stream.concat(
                        Stream.of(new NewFilePlan(home.resolve(kind.prefix() + name + ".xml"), text, null, notes)),
                        projectiles.stream().flatMap(copies -> copies.files(home).stream()))
                .toList();
    }

    /** The new name and id that distinguish a copy from its original. */
    private Map<FieldNode, Object> identity(FieldNode root) {
        FieldNode body = root.findChild(Field.OBJECT_BODY).orElse(root);
        Map<FieldNode, Object> values = new HashMap<>();
        body.findChild("Name").ifPresent(label -> values.put(label, UserValueParser.parse(label, name)));
        body.findChild(kind.idField()).ifPresent(id -> {
            long flags = kind == ProfileKind.CMBT && id.value() instanceof Long old ? old & ~CombatProfile.ID_BITS : 0;
            values.put(id, flags | ids.number(kind));
        });
        return values;
    }

    /** Plans a new arena or sparring partner, as a copy of a built-in one or of one of the mod's. */
    public static NewFilePlan copyOwnFormat(
            AiprofFileLookup<?> files, String name, String from, Supplier<Workspace> mod, Path folder) {
        ProfileKind kind = ProfileKind.of(files.model());
        requireFileName(name, kind);
        if (files.builtIn(name).isPresent()) {
            throw new UsageException(
                    EnglishWords.quote(name) + " is the name of a built-in " + kind.noun() + ". Choose another.");
        }
        String text = files.find(from, mod, List.of()).sourceRange().file().text();
        return NewFilePlan.creating(
                folder.resolve(name + ".xml"),
                text.startsWith("<?xml")
                        ? XmlScanner.withAttribute(text, XmlScanner.tokenAt(text, 0), "encoding", "utf-8")
                        : text);
    }
}
