package aiprof.model.authoring;

import aiprof.model.field.ElementPosition;
import aiprof.model.field.FieldNode;
import aiprof.model.field.SourceElement;
import aiprof.model.format.index.BaseIndexReader;
import aiprof.model.format.xml.XmlExporter;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.profile.ResourceInstance;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.SourceFile;
import aiprof.model.source.TextEdit;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Adds an object to a mod's list of its kind. The game loads one such list whole, so a new one must carry the game's objects too. */
final class ObjectListAppender {

    private final ProfileKind kind;
    private final Workspace workspace;
    private final Path mod;
    private final int level;
    private final UnusedIdFinder ids;

    ObjectListAppender(ProfileKind kind, Workspace workspace, Path mod, UnusedIdFinder ids) {
        this.ids = ids;
        this.kind = kind;
        this.workspace = workspace;
        this.mod = mod;
        this.level = NewFilePlan.levelOf(mod);
    }

    NewFilePlan adding(FieldNode object) {
        ResourceInstance added = numbered(object);
        Optional<WorkspaceEntry> own = only(
                workspace.sources().stream()
                        .filter(entry ->
                                entry.input().type().holdsResources() && (level < 0 || entry.level() == level)),
                "The mod");
        if (own.isPresent()) {
            workspace.requireOnlyCopy(own.get(), List.of());
            return appended(own.get(), added);
        }
        Optional<WorkspaceEntry> games = gamesList();
        if (games.filter(WorkspaceEntry::isOutline).isPresent()) {
            throw new UsageException("A new list must carry the game's profiles too. " + BaseIndexReader.NEEDS_VALUES
                    + " Or use --patch.");
        }
        List<ResourceInstance> carried = games.map(WorkspaceEntry::resource)
                .filter(list -> list.status() == Resource.Status.READ)
                .map(Resource::instances)
                .orElse(List.of());
        XmlExporter.requireKnown(carried);
        int target = games.map(WorkspaceEntry::level).orElseGet(this::levelWithoutList);
        String note = games.isEmpty()
                        && levelsOf(workspace.baseEntries().stream()).contains(target)
                        && !workspace.lacksLevelObjects()
                ? "The base has no such list for level " + target + ", so this one starts empty."
                : carried.isEmpty()
                        ? "This list replaces the game's whole list, and there was none to copy from, so the game would lose every other "
                                + kind.noun()
                                + ". Before you ship it, delete it and run this again with --base GAME, or with --patch to add to the game's list instead."
                        : "The list replaces the game's, so it carries the game's "
                                + EnglishWords.count(carried.size(), kind.noun()) + " too.";
        String text = XmlExporter.BYTE_ORDER_MARK
                + XmlExporter.document(
                        Stream.concat(carried.stream(), Stream.of(added)).toList());
        return new NewFilePlan(folderFor(target).resolve(kind.collectionName() + ".xml"), text, null, List.of(note));
    }

    NewFilePlan patchAdding(FieldNode object) {
        int target = Math.max(level, gamesList().map(WorkspaceEntry::level).orElse(0));
        if (kind.isPerLevel() && target <= 0) {
            throw needsLevel();
        }
        Path folder = level >= 0 ? mod : mod.resolve("patches/common/level" + target + "_Final");
        Path location = folder.resolve(kind.collectionName() + ".oni-patch");
        String addition = "@ADD_INSIDE_NODES ElementName \"Objects\"\n<xml>\n"
                + XmlExporter.of(numbered(object)).indented(1) + "\n</xml>\n";
        Optional<SourceFile> patch = workspace.sources().stream()
                .filter(entry -> entry.input().isAt(location))
                .map(entry -> entry.resource().file())
                .findFirst();
        String before = patch.map(file -> file.text().stripTrailing() + file.lineBreak())
                .orElse("@XML_TOOLS Version \"2.0\"\n");
        return new NewFilePlan(
                location,
                before + addition.replace("\n", patch.map(SourceFile::lineBreak).orElse("\n")),
                patch.orElse(null),
                List.of());
    }

    private NewFilePlan appended(WorkspaceEntry list, ResourceInstance added) {
        SourceFile file = list.resource().file();
        Optional<SourceElement> objects = list.document().roots().stream()
                .flatMap(root -> root.children().stream())
                .filter(child -> child.name().equals("Objects"))
                .findFirst();
        if (objects.isEmpty() || !(objects.get().elementPosition() instanceof ElementPosition.Written place)) {
            throw new UsageException(EnglishWords.quote(list.input().path())
                    + " is not an XML list that can be added to. Export or mend it first, or use --patch.");
        }
        TextEdit edit = ListChange.appending(place, "Objects", XmlExporter.of(added));
        return new NewFilePlan(
                Objects.requireNonNull(list.input().location()),
                TextEdit.apply(file.text(), List.of(edit)),
                file,
                List.of());
    }

    private Optional<WorkspaceEntry> gamesList() {
        return only(
                workspace.baseEntries().stream()
                        .filter(entry -> !kind.isPerLevel() || level < 0 || entry.level() == level),
                "The game");
    }

    /** Picks the global list, or else the only list. */
    private Optional<WorkspaceEntry> only(Stream<WorkspaceEntry> entries, String owner) {
        List<WorkspaceEntry> lists = entries.filter(entry -> entry.name().equals(kind.collectionName()))
                .sorted(Comparator.comparing(entry -> !entry.input().isXmlOnDisk()))
                .toList();
        List<Integer> levels = lists.stream()
                .map(entry -> entry.installedLevel())
                .distinct()
                .sorted()
                .toList();
        if (levels.size() > 1 && (kind.isPerLevel() || levels.get(0) > 0)) {
            throw new UsageException(owner + " has a list for each of the levels "
                    + EnglishWords.list(levels.stream().map(String::valueOf).toList(), "and")
                    + ". Name the folder of one with --in, such as --in "
                    + mod.resolve("level" + levels.get(levels.size() - 1) + "_Final") + ".");
        }
        return lists.stream()
                .filter(entry -> entry.installedLevel() == levels.get(0))
                .findFirst();
    }

    /** The level for a kind of list that neither the mod nor the game has: the one named, or else their only one. */
    private int levelWithoutList() {
        if (!kind.isPerLevel() || level > 0) {
            return Math.max(0, level);
        }
        List<Integer> own = levelsOf(workspace.sources().stream());
        List<Integer> levels = own.isEmpty() ? levelsOf(workspace.baseEntries().stream()) : own;
        if (levels.size() > 1) {
            throw needsLevel();
        }
        return levels.isEmpty() ? 0 : levels.get(0);
    }

    /** The levels that have a list of characters. */
    private static List<Integer> levelsOf(Stream<WorkspaceEntry> entries) {
        return entries.filter(entry -> entry.level() > 0 && entry.name().equals(ProfileKind.CHAR.collectionName()))
                .map(WorkspaceEntry::level)
                .distinct()
                .toList();
    }

    private UsageException needsLevel() {
        return new UsageException("A " + kind.noun()
                + " belongs to one level. Name its folder with --in, such as --in my-mod/level1_Final.");
    }

    private Path folderFor(int target) {
        if (kind.isPerLevel() && level == 0) {
            throw needsLevel();
        }
        Path global = NewFilePlan.folderFor(kind, workspace, mod);
        if (kind.isPerLevel() && target <= 0 && NewFilePlan.levelOf(global) == 0) {
            // Level 0 is never played. Outside it, the list takes the level of the game's, or pack asks for one.
            return mod;
        }
        if (target <= 0 || level >= 0) {
            return global;
        }
        String name = "level" + target + "_Final";
        return NewFilePlan.levelOf(global) == 0 ? global.resolveSibling(name) : global.resolve(name);
    }

    private ResourceInstance numbered(FieldNode object) {
        return new ResourceInstance(kind, Long.toString(ids.objectId()), object);
    }
}
