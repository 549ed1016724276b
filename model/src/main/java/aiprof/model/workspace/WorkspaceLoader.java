package aiprof.model.workspace;

import aiprof.model.source.EnglishWords;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.input.FileType;
import aiprof.model.workspace.input.InputFile;
import aiprof.model.workspace.input.InputFileFinder;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Loads a mod over a game, and again after changes, reading only what changed. */
public final class WorkspaceLoader {
    private final List<Path> modPaths;
    private final List<Path> basePaths;
    private final Predicate<Path> excluded;
    private final ProjectScriptSettings scriptSettings;
    private @Nullable List<WorkspaceEntry> base;
    private List<WorkspaceEntry> mod = List.of();
    private Map<Path, String> unsaved = Map.of();

    /** {@code excluded} is tested on the absolute, normalized path of each file and folder in the mod. */
    public WorkspaceLoader(List<Path> mod, List<Path> base, Predicate<Path> excluded) {
        this(mod, base, excluded, ProjectScriptSettings.NONE);
    }

    public WorkspaceLoader(
            List<Path> mod, List<Path> base, Predicate<Path> excluded, ProjectScriptSettings scriptSettings) {
        this.scriptSettings = scriptSettings;
        this.modPaths = List.copyOf(mod);
        this.basePaths = List.copyOf(base);
        this.excluded = excluded;
    }

    public Workspace load() {
        mod = entries(InputFileFinder.under(modPaths, excluded), false);
        unsaved = Map.of();
        return new Workspace(mod, base(), scriptSettings);
    }

    /**
     * Reloads the workspace. Unchanged files keep the same resource objects.
     *
     * @param unsavedText all the editor's buffers, which stand in for their files, by absolute and normalized path
     * @param changed the files and folders that were saved, added or removed since the last load
     */
    public Workspace reload(Map<Path, String> unsavedText, Set<Path> changed) {
        Set<Path> stale = new HashSet<>(changed);
        Stream.concat(unsavedText.keySet().stream(), unsaved.keySet().stream())
                .filter(path -> !Objects.equals(unsavedText.get(path), unsaved.get(path)))
                .forEach(stale::add);
        unsaved = Map.copyOf(unsavedText);
        Map<String, List<WorkspaceEntry>> known = mod.stream()
                .collect(Collectors.groupingBy(entry -> entry.input().path(), LinkedHashMap::new, Collectors.toList()));
        List<InputFile> files =
                known.values().stream().map(entries -> entries.get(0).input()).toList();
        Set<Path> listed =
                files.stream().flatMap(file -> location(file).stream()).collect(Collectors.toSet());
        if (listed.size() == files.size()) {
            stale.removeIf(path -> cameAndWent(path, listed));
        }
        boolean sameFiles = !mod.isEmpty()
                && stale.stream()
                        .allMatch(path -> listed.contains(path)
                                && Files.exists(path)
                                && !path.toString().toLowerCase(Locale.ROOT).endsWith(".zip"));
        List<WorkspaceEntry> entries = new ArrayList<>();
        for (InputFile file : sameFiles ? files : listAgain()) {
            boolean fresh = location(file)
                    .map(path ->
                            sameFiles ? stale.contains(path) : stale.stream().anyMatch(path::startsWith))
                    .orElse(!sameFiles);
            entries.addAll(
                    fresh || !known.containsKey(file.path())
                            ? WorkspaceEntry.of(current(file), false)
                            : known.getOrDefault(file.path(), List.of()));
        }
        mod = entries;
        return new Workspace(mod, base(), scriptSettings);
    }

    /** Most editors save through a temporary file, which is no reason to list the mod again. */
    private boolean cameAndWent(Path path, Set<Path> listed) {
        return !unsaved.containsKey(path)
                && Files.notExists(path, LinkOption.NOFOLLOW_LINKS)
                && listed.stream().noneMatch(file -> file.startsWith(path));
    }

    static List<WorkspaceEntry> entries(List<InputFile> files, boolean base) {
        List<WorkspaceEntry> entries = new ArrayList<>();
        files.forEach(file -> entries.addAll(WorkspaceEntry.of(file, base)));
        return entries;
    }

    /** What is on disk now, and the files that an editor has open but has not saved yet. */
    private List<InputFile> listAgain() {
        List<InputFile> files = new ArrayList<>(
                InputFileFinder.under(modPaths.stream().filter(Files::exists).toList(), excluded));
        unsaved.keySet().stream()
                .filter(path -> !Files.exists(path) && !excluded.test(path))
                .sorted()
                .map(path -> InputFile.onDisk(path.toString().replace('\\', '/'), path, false))
                .filter(file ->
                        file.type() == FileType.XML || file.type() == FileType.PATCH || file.type() == FileType.SCRIPT)
                .forEach(files::add);
        return files;
    }

    private InputFile current(InputFile file) {
        Path location = file.location();
        if (location == null || file.type() == FileType.ZIP) {
            return file;
        }
        String text = unsaved.get(location.toAbsolutePath().normalize());
        InputFile current = text == null
                ? InputFile.onDisk(file.path(), location, file.named())
                : InputFile.unsaved(file.path(), location, file.named(), text);
        return current.foundIn(file.root());
    }

    private static Optional<Path> location(InputFile file) {
        return Optional.ofNullable(file.location())
                .map(path -> path.toAbsolutePath().normalize());
    }

    private List<WorkspaceEntry> base() {
        if (base == null) {
            base = WorkspacePatchApplier.ofGame(entries(InputFileFinder.ofGame(basePaths), true));
            if (!basePaths.isEmpty()
                    && base.stream().noneMatch(WorkspaceEntry::isScript)
                    && base.stream()
                            .allMatch(entry -> !entry.isResource() || ModLayerResolver.isDamagedGameFile(entry))) {
                String reason = base.stream()
                        .flatMap(entry -> entry.resource().problems().stream())
                        .findFirst()
                        .map(problem -> problem.origin() + ": " + problem.description())
                        .orElse(
                                "Name a .dat file, a folder of them, an extracted folder, an index or the game's install folder.");
                throw new UsageException("There is no game data in "
                        + EnglishWords.list(
                                basePaths.stream()
                                        .map(path -> EnglishWords.quote(path.toString()))
                                        .toList(),
                                "or")
                        + ". " + reason);
            }
        }
        return base;
    }
}
