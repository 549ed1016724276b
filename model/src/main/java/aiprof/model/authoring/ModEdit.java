package aiprof.model.authoring;

import aiprof.model.authoring.diff.PatchWriter;
import aiprof.model.field.ElementPosition;
import aiprof.model.field.FieldNode;
import aiprof.model.format.binary.OniFile;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.FileWrite;
import aiprof.model.source.SourceFile;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.model.workspace.input.FileType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * New values for any profiles that a mod can see, as the files that the mod is to have. A value is changed where the mod
 * wrote it. What only the game has is copied into the mod, or patched if it cannot be exported whole.
 */
public final class ModEdit {
    private final Workspace workspace;
    private final Path mod;
    private final Map<WorkspaceEntry, Map<FieldNode, Object>> values = new LinkedHashMap<>();

    /** New files go into the given folder. */
    public ModEdit(Workspace workspace, Path mod) {
        this.workspace = workspace;
        this.mod = mod;
    }

    public Workspace workspace() {
        return workspace;
    }

    /** The value of a list is a {@link ListChange}. */
    public void put(WorkspaceEntry entry, FieldNode node, Object value) {
        values.computeIfAbsent(entry, unused -> new LinkedHashMap<>()).put(node, value);
    }

    public Optional<Object> get(WorkspaceEntry entry, FieldNode node) {
        return Optional.ofNullable(values.getOrDefault(entry, Map.of()).get(node));
    }

    /** The mod with its new copies as the game has them, whose findings are not the edit's. */
    public Workspace before() {
        List<FileWrite> copies = new ArrayList<>();
        edits().filter(edit -> edit.entry().isBase())
                .forEach(edit -> new FileEdit(workspace, edit.entry(), Map.of())
                        .copy()
                        .ifPresent(text -> copies.add(new FileWrite(placeOfCopy(edit.entry()), text, null))));
        return copies.isEmpty() ? workspace : workspace.with(copies);
    }

    /** The files that change, and the new ones. */
    public List<FileWrite> files() {
        Map<SourceFile, Map<FieldNode, Object>> inPlace = new LinkedHashMap<>();
        Map<SourceFile, String> directives = new HashMap<>();
        List<FileWrite> files = new ArrayList<>();
        edits().forEach(edit -> {
            if (edit.entry().isBase()) {
                files.add(ofGame(edit));
                return;
            }
            requireEditable(edit);
            workspace.requireOnlyCopy(edit.entry(), values.keySet());
            Map<FieldNode, Object> unwritten = new LinkedHashMap<>();
            edit.values().forEach((node, value) -> {
                boolean hasText = edit.isInPlace() || node.elementPosition() instanceof ElementPosition.Written;
                (hasText
                                ? inPlace.computeIfAbsent(node.sourceRange().file(), unused -> new LinkedHashMap<>())
                                : unwritten)
                        .put(node, value);
            });
            if (!unwritten.isEmpty()) {
                SourceFile patch = patchOf(edit.entry());
                inPlace.putIfAbsent(patch, Map.of());
                directives.merge(
                        patch, directivesFor(new FileEdit(workspace, edit.entry(), unwritten)), String::concat);
            }
        });
        inPlace.forEach((file, own) -> {
            String text = ValueTextReplacer.apply(file, own);
            String added = directives.getOrDefault(file, "").replace("\n", file.lineBreak());
            text = added.isEmpty() ? text : text.stripTrailing() + file.lineBreak() + added;
            if (!text.equals(file.text())) {
                files.add(new FileWrite(
                        workspace.locationOf(file).orElseThrow(() -> notEditable(file.path())), text, file));
            }
        });
        return files;
    }

    /** A file of the game is left alone if its values are already right. */
    private Stream<FileEdit> edits() {
        return values.entrySet().stream()
                .map(file -> new FileEdit(workspace, file.getKey(), file.getValue()))
                .filter(edit -> !edit.entry().isBase()
                        || edit.values().entrySet().stream()
                                .anyMatch(change -> change.getValue() instanceof ListChange
                                        || !change.getKey()
                                                .text()
                                                .equals(change.getKey().field().format(change.getValue()))));
    }

    private FileWrite ofGame(FileEdit edit) {
        WorkspaceEntry entry = edit.entry();
        return edit.copy()
                .map(text -> new FileWrite(placeOfCopy(entry), text, null))
                .orElseGet(() -> new FileWrite(
                        mod.resolve(PatchWriter.pathInPackage(entry.name(), Integer.toString(entry.installedLevel())))
                                .normalize(),
                        PatchWriter.HEADER + directivesFor(edit),
                        null));
    }

    private Path placeOfCopy(WorkspaceEntry entry) {
        Path global = NewFilePlan.folderFor(entry.resource().instances().get(0).kind(), workspace, mod);
        int level = entry.installedLevel();
        int own = NewFilePlan.levelOf(global);
        Path folder =
                own == level ? global : (own < 0 ? global : global.resolve("..")).resolve("level" + level + "_Final");
        return folder.resolve(OniFile.baseNameOf(entry.name()) + ".xml").normalize();
    }

    private static String directivesFor(FileEdit edit) {
        PatchWriter.Result patch = edit.patch();
        patch.obstacle().ifPresent(obstacle -> {
            throw new UsageException(edit.entry().name() + " can only be changed by a patch, and " + obstacle + ".");
        });
        return patch.directives();
    }

    /** The last of the mod's patches that is for this resource alone. */
    private SourceFile patchOf(WorkspaceEntry patched) {
        return workspace.sources().stream()
                .filter(source -> source.input().type() == FileType.PATCH
                        && source.name().equals(patched.name())
                        && (source.level() < 0 || source.level() == patched.installedLevel()))
                .filter(source -> patched.input().type() != FileType.PATCH
                        || source.input().equals(patched.input()))
                .reduce((earlier, later) -> later)
                .orElseThrow(() -> new UsageException(patched.name() + " is changed by "
                        + EnglishWords.quote(patched.input().path())
                        + ", a patch that may change other files too. Edit that patch."))
                .resource()
                .file();
    }

    private static void requireEditable(FileEdit edit) {
        if (!edit.isInPlace() && !edit.entry().isPatched()) {
            throw notEditable(edit.entry().input().path());
        }
    }

    private static UsageException notEditable(String path) {
        return new UsageException(
                EnglishWords.quote(path)
                        + " is not an XML file of the mod, so it cannot be edited. Export it with aiprof show --format xml, and edit that.");
    }
}
