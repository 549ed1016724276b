package aiprof.model.authoring;

import aiprof.model.export.Export;
import aiprof.model.export.Markup;
import aiprof.model.index.BaseIndex;
import aiprof.model.profile.Kind;
import aiprof.model.resource.Instance;
import aiprof.model.resource.Resource;
import aiprof.model.source.SourceFile;
import aiprof.model.source.TextEdit;
import aiprof.model.source.UsageException;
import aiprof.model.source.Words;
import aiprof.model.tree.Element;
import aiprof.model.tree.Node;
import aiprof.model.tree.Place;
import aiprof.model.workspace.Entry;
import aiprof.model.workspace.Workspace;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Adds an object to a mod's list of its kind. The game loads one such list whole, so a new one must carry the game's objects too. */
final class ProfileList {
    private static final int OBJECT_DEPTH = 2;

    private final Kind kind;
    private final Workspace workspace;
    private final Path mod;
    private final int level;

    ProfileList(Kind kind, Workspace workspace, Path mod) {
        this.kind = kind;
        this.workspace = workspace;
        this.mod = mod;
        this.level = Folders.levelOf(mod);
    }

    NewFile adding(Node object) {
        Instance added = numbered(object);
        Optional<Entry> own = only(
                workspace.sources().stream()
                        .filter(entry ->
                                entry.input().type().holdsResources() && (level < 0 || entry.level() == level)),
                "The mod");
        if (own.isPresent()) {
            return appended(own.get(), added);
        }
        Optional<Entry> games = gamesList();
        if (games.filter(Entry::isOutline).isPresent()) {
            throw new UsageException(
                    "A new list must carry the game's profiles too. " + BaseIndex.NEEDS_VALUES + " Or use --patch.");
        }
        List<Instance> carried = games.map(Entry::resource)
                .filter(list -> list.status() == Resource.Status.READ)
                .map(Resource::instances)
                .orElse(List.of());
        Export.requireKnown(carried);
        String note = carried.isEmpty()
                ? "This list replaces the game's whole list, and there was none to copy from, so the game would lose every other "
                        + kind.noun()
                        + ". Before you ship it, delete it and run this again with --base GAME, or with --patch to add to the game's list instead."
                : "The list replaces the game's, so it carries the game's " + Words.count(carried.size(), kind.noun())
                        + " too.";
        String text = Export.BYTE_ORDER_MARK
                + Export.document(
                        Stream.concat(carried.stream(), Stream.of(added)).toList());
        return new NewFile(folderFor(games).resolve(kind.collectionName() + ".xml"), text, null, List.of(note));
    }

    NewFile patchAdding(Node object) {
        int target = Math.max(level, gamesList().map(Entry::level).orElse(0));
        if (kind == Kind.CHAR && target <= 0) {
            throw new UsageException(
                    "A character belongs to one level. Name its folder with --in, such as --in my-mod/level1_Final.");
        }
        Path folder = level >= 0 ? mod : mod.resolve("patches/common/level" + target + "_Final");
        Path location = folder.resolve(kind.collectionName() + ".oni-patch");
        String addition = "@ADD_INSIDE_NODES ElementName \"Objects\"\n<xml>\n"
                + Export.of(numbered(object)).indented(1) + "\n</xml>\n";
        Optional<SourceFile> patch = workspace.sources().stream()
                .filter(entry -> entry.input().isAt(location))
                .map(entry -> entry.resource().file())
                .findFirst();
        String before = patch.map(file -> file.text().stripTrailing() + file.lineBreak())
                .orElse("@XML_TOOLS Version \"2.0\"\n");
        return new NewFile(
                location,
                before + addition.replace("\n", patch.map(SourceFile::lineBreak).orElse("\n")),
                patch.orElse(null),
                List.of());
    }

    private NewFile appended(Entry list, Instance added) {
        SourceFile file = list.resource().file();
        Optional<Element> objects = list.document().roots().stream()
                .flatMap(root -> root.children().stream())
                .filter(child -> child.name().equals("Objects"))
                .findFirst();
        if (objects.isEmpty() || !(objects.get().place() instanceof Place.Written place)) {
            throw new UsageException(Words.quote(list.input().path())
                    + " is not an XML list that can be added to. Export or mend it first, or use --patch.");
        }
        String lines =
                file.lineBreak() + Export.of(added).indented(OBJECT_DEPTH).replace("\n", file.lineBreak());
        int afterLast =
                file.text().substring(0, place.contentEnd()).stripTrailing().length();
        TextEdit edit = place.isSelfClosing()
                ? TextEdit.replace(
                        place.extent(), "<Objects>" + lines + file.lineBreak() + Markup.INDENT + "</Objects>")
                : new TextEdit(afterLast, afterLast, lines);
        return new NewFile(
                Objects.requireNonNull(list.input().location()),
                TextEdit.apply(file.text(), List.of(edit)),
                file,
                List.of());
    }

    private Optional<Entry> gamesList() {
        return only(
                workspace.baseEntries().stream()
                        .filter(entry -> kind != Kind.CHAR || level < 0 || entry.level() == level),
                "The game");
    }

    /** Picks the global list, or else the only list. */
    private Optional<Entry> only(Stream<Entry> entries, String owner) {
        List<Entry> lists = entries.filter(entry -> entry.name().equals(kind.collectionName()))
                .sorted(Comparator.comparing(entry -> !entry.input().isXmlOnDisk()))
                .toList();
        List<Integer> levels = lists.stream()
                .map(entry -> Math.max(0, entry.level()))
                .distinct()
                .sorted()
                .toList();
        if (levels.size() > 1 && (kind == Kind.CHAR || levels.get(0) > 0)) {
            throw new UsageException(owner + " has a list for each of the levels "
                    + Words.list(levels.stream().map(String::valueOf).toList(), "and")
                    + ". Name the folder of one with --in, such as --in "
                    + mod.resolve("level" + levels.get(levels.size() - 1) + "_Final") + ".");
        }
        return lists.stream()
                .filter(entry -> Math.max(0, entry.level()) == levels.get(0))
                .findFirst();
    }

    private Path folderFor(Optional<Entry> games) {
        Path global = Folders.forKind(kind, workspace, mod);
        int target = games.map(Entry::level).orElse(0);
        if (target <= 0 || level >= 0) {
            return global;
        }
        String name = "level" + target + "_Final";
        return Folders.levelOf(global) == 0 ? global.resolveSibling(name) : global.resolve(name);
    }

    private Instance numbered(Node object) {
        return new Instance(kind, Long.toString(new FreeIds(workspace).objectId()), object);
    }
}
