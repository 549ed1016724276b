package aiprof.model.authoring;

import aiprof.model.address.TypedValues;
import aiprof.model.catalog.Catalog;
import aiprof.model.catalog.Listed;
import aiprof.model.defaults.Completion;
import aiprof.model.defaults.Defaults;
import aiprof.model.export.Export;
import aiprof.model.field.Field;
import aiprof.model.profile.Kind;
import aiprof.model.resource.Instance;
import aiprof.model.resource.Resource;
import aiprof.model.source.UsageException;
import aiprof.model.source.Words;
import aiprof.model.tree.Node;
import aiprof.model.workspace.Workspace;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Plans a new class, weapon, combat profile, melee profile or character for a mod. */
public final class NewProfile {
    private static final Pattern RESOURCE_NAME = Pattern.compile("\\w[\\w-]{0,58}");

    private final Kind kind;
    private final String name;
    private final Workspace workspace;
    private final Path folder;

    /** The mod's root folder, which holds all its levels, given any folder in the mod. */
    public static Path modAround(Path folder) {
        boolean isLevel = Folders.levelOf(folder) != Folders.levelOf(folder.resolve(".."));
        return isLevel ? Path.of(".").resolve(folder.resolve("..").normalize()) : folder;
    }

    /** The workspace is that of the {@linkplain #modAround mod around} the folder. */
    public NewProfile(Kind kind, String name, Workspace workspace, Path folder) {
        this.kind = kind;
        this.name = !kind.isObject() && name.startsWith(kind.prefix())
                ? name.substring(kind.prefix().length())
                : name;
        this.workspace = workspace;
        this.folder = folder;
        if (!kind.isObject()) {
            requireFileName(this.name, kind);
        }
        if (this.name.isBlank() || this.name.chars().anyMatch(Character::isISOControl)) {
            throw new UsageException(
                    Words.quote(name) + " cannot name a " + kind.noun() + ". Use a name that can be printed.");
        }
        for (Listed listed : Catalog.of(workspace, List.of(kind)).matching(this.name)) {
            if (!listed.entry().isBase() || kind.isObject()) {
                throw new UsageException("There is already a " + kind.noun() + " called " + Words.quote(listed.name())
                        + " in " + listed.entry().input().path() + ". Choose another name.");
            }
        }
    }

    /**
     * Plans the file without writing it.
     *
     * @param from the profile to copy; empty for the built-in template
     * @param asPatch whether to add an object to the game's list by a patch, instead of to a list of the mod's own
     */
    public NewFile plan(Optional<Listed> from, boolean asPatch) {
        from.ifPresent(listed -> Export.requireKnown(
                kind.isObject()
                        ? List.of(listed.instance())
                        : listed.entry().resource().instances()));
        Node source = from.map(listed ->
                        Completion.of(listed.instance()).profile().node().root())
                .orElseGet(() -> Template.of(kind, name, workspace));
        Map<Node, Object> identity = identity(source);
        Node renamed = source.replacing(node -> identity.containsKey(node) ? node.withValue(identity.get(node)) : null);
        if (kind.isObject()) {
            ProfileList list = new ProfileList(kind, workspace, folder);
            return asPatch ? list.patchAdding(renamed) : list.adding(renamed);
        }
        if (asPatch) {
            throw new UsageException("--patch is for profile lists. A new " + kind.noun()
                    + " has a file of its own, and replaces nothing.");
        }
        return inOwnFile(from, renamed);
    }

    static void requireFileName(String name, Kind kind) {
        if (!RESOURCE_NAME.matcher(name).matches()) {
            throw new UsageException(Words.quote(name) + " cannot name a " + kind.noun()
                    + ". Use up to 59 ASCII letters, digits, _ and -.");
        }
    }

    private NewFile inOwnFile(Optional<Listed> from, Node renamed) {
        Resource original = from.map(listed -> listed.entry().resource()).orElseGet(() -> Defaults.resource(kind));
        List<Instance> instances = new ArrayList<>(original.instances());
        instances.set(0, new Instance(kind, instances.get(0).id(), renamed));
        boolean copiesText = from.isPresent()
                && !from.get().entry().isPatched()
                && original.problems().isEmpty()
                && original.file().hasText()
                && original.file().charset().equals(StandardCharsets.UTF_8);
        String text = copiesText
                ? ValueEdits.apply(
                        original.file(), identity(original.instances().get(0).node()))
                : Export.document(instances);
        List<String> notes = new ArrayList<>();
        if (from.isEmpty()) {
            notes.add("The template can fight in aiprof, but has no mesh. For the game, start --from one of its own.");
        }
        if (workspace.scope().named(kind.model(), name).exists()) {
            notes.add("It has the name of one of the game's, and so replaces it.");
        }
        Path location = Folders.forKind(kind, workspace, folder).resolve(kind.prefix() + name + ".xml");
        return new NewFile(location, Export.BYTE_ORDER_MARK + text, null, notes);
    }

    /** The new name and id that distinguish a copy from its original. */
    private Map<Node, Object> identity(Node root) {
        Node body = root.findChild(Field.OBJECT_BODY).orElse(root);
        Map<Node, Object> values = new HashMap<>();
        body.findChild("Name").ifPresent(label -> values.put(label, TypedValues.parse(label, name)));
        if (kind == Kind.MELE) {
            values.put(body.child("MeleeId"), new FreeIds(workspace).meleeId());
        } else if (kind == Kind.CMBT) {
            long flags = body.child("CombatId").value() instanceof Long old ? old & ~0xFFFFL : 0;
            values.put(body.child("CombatId"), flags | new FreeIds(workspace).combatId());
        }
        return values;
    }
}
