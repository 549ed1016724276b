package aiprof.model.authoring.diff;

import aiprof.model.format.shape.AiprofFormatReader;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.Resource;
import aiprof.model.source.SourceFile;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.model.workspace.input.FileType;
import aiprof.model.workspace.input.InputFile;
import aiprof.model.workspace.input.InputFileFinder;
import aiprof.model.workspace.input.Platform;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Compares the files that hold nothing that {@link ModDiff} compares, such as films and level geometry, by their bytes. */
public final class UnparsedFileComparer {
    private static final Pattern IMPORT = Pattern.compile("(?i)[\"'>]([^\"'<>\\r\\n]{1,260}\\.(?:dae|obj))\\s*[\"'<]");

    private UnparsedFileComparer() {}

    /** The names of those that were added, removed or changed. */
    public static List<String> changedNames(Workspace before, Workspace after) {
        Set<InputFile> underneath =
                after.baseEntries().stream().map(WorkspaceEntry::input).collect(Collectors.toSet());
        Map<Place, List<InputFile>> old = byPlace(before, UnparsedFileComparer::isUnread);
        Map<Place, List<InputFile>> now = byPlace(after, UnparsedFileComparer::isUnread);
        return Stream.concat(
                        now.keySet().stream(),
                        old.keySet().stream()
                                .filter(place -> !underneath.containsAll(old.getOrDefault(place, List.of()))))
                .distinct()
                .filter(place -> !sameBytes(old.getOrDefault(place, List.of()), now.getOrDefault(place, List.of())))
                .map(Place::name)
                .toList();
    }

    /** The names of the resources whose XML imports a model file that differs, each with that file. */
    public static Map<String, String> changedImports(Workspace before, Workspace after) {
        Map<Place, List<InputFile>> old = byPlace(before, entry -> entry.input().type() == FileType.XML);
        Map<String, String> changed = new LinkedHashMap<>();
        for (WorkspaceEntry entry : after.sources()) {
            SourceFile file = entry.resource().file();
            for (InputFile earlier :
                    file.hasText() ? old.getOrDefault(placeOf(entry), List.of()) : List.<InputFile>of()) {
                importsOf(file)
                        .filter(model -> !sameBeside(earlier, entry.input(), model.replace('\\', '/')))
                        .forEach(model -> changed.putIfAbsent(entry.name(), model));
            }
        }
        return changed;
    }

    /** The paths of the model files that an XML file names, as it writes them. */
    public static Stream<String> importsOf(SourceFile file) {
        return IMPORT.matcher(file.text()).results().map(found -> found.group(1).strip());
    }

    /** The compiled files that changed, and do not hold what their XML says. The game gets them, while only the XML is compared. */
    public static List<String> changedStaleBinaries(Workspace before, Workspace after) {
        Map<Place, List<InputFile>> old = byPlace(before, entry -> entry.input().type() == FileType.ONI);
        List<String> paths = new ArrayList<>();
        after.compiled().forEach((xml, binary) -> {
            List<InputFile> earlier = old.getOrDefault(placeOf(binary), List.of());
            if (!earlier.isEmpty()
                    && earlier.stream().noneMatch(file -> sameBytes(file, binary.input()))
                    && !FieldTreeDiffer.of(binary.resource(), xml.resource()).isEmpty()) {
                paths.add(binary.input().path());
            }
        });
        return paths;
    }

    /** The whole levels of the new version that the old one does not have byte for byte. */
    public static List<String> changedLevels(Workspace before, Workspace after) {
        List<InputFile> old = levelsOf(before);
        return levelsOf(after).stream()
                .filter(level -> old.stream().noneMatch(earlier -> sameBytes(earlier, level)))
                .map(InputFile::path)
                .toList();
    }

    /** Whether two base games consist of the same files, wherever each lies. */
    public static boolean areSameGame(List<Path> before, List<Path> after) {
        return before.equals(after) || sameBytes(InputFileFinder.ofGame(before), InputFileFinder.ofGame(after));
    }

    private static List<InputFile> levelsOf(Workspace workspace) {
        return workspace.sources().stream()
                .map(WorkspaceEntry::input)
                .filter(file -> file.type() == FileType.DAT)
                .distinct()
                .toList();
    }

    /** Compares the files at one path from two others. Two that are both absent are the same. */
    private static boolean sameBeside(InputFile before, InputFile after, String path) {
        List<List<InputFile>> both = Stream.of(before, after)
                .map(file -> Stream.ofNullable(file.location())
                        .map(location ->
                                new File(location.toAbsolutePath().toFile().getParentFile(), path))
                        .filter(File::isFile)
                        .map(found -> InputFile.onDisk(path, found.toPath(), false))
                        .toList())
                .toList();
        return sameBytes(both.get(0), both.get(1));
    }

    private static Place placeOf(WorkspaceEntry entry) {
        return new Place(
                entry.name(), entry.installedLevel(), entry.installLocation().platform());
    }

    /** Whether both versions consist of the same files, byte for byte. */
    public static boolean haveSameFiles(Workspace before, Workspace after) {
        Map<Place, List<InputFile>> old = byPlace(before, entry -> true);
        Map<Place, List<InputFile>> now = byPlace(after, entry -> true);
        return old.keySet().equals(now.keySet())
                && old.entrySet().stream()
                        .allMatch(files -> sameBytes(files.getValue(), now.getOrDefault(files.getKey(), List.of())));
    }

    private record Place(String name, int level, Platform platform) {}

    private static Map<Place, List<InputFile>> byPlace(Workspace workspace, Predicate<WorkspaceEntry> wanted) {
        return workspace.sources().stream()
                .filter(wanted)
                .collect(Collectors.groupingBy(
                        UnparsedFileComparer::placeOf,
                        LinkedHashMap::new,
                        Collectors.mapping(WorkspaceEntry::input, Collectors.toList())));
    }

    private static boolean isUnread(WorkspaceEntry entry) {
        Resource resource = entry.resource();
        return resource.instances().isEmpty()
                && !entry.isScript()
                && resource.status() != Resource.Status.FOREIGN
                && entry.input().type() != FileType.MOD_INFO
                && ProfileKind.ofResource(entry.name()).isEmpty()
                && !AiprofFormatReader.isOwn(resource);
    }

    private static boolean sameBytes(List<InputFile> before, List<InputFile> after) {
        return before.size() == after.size()
                && IntStream.range(0, before.size()).allMatch(i -> sameBytes(before.get(i), after.get(i)));
    }

    /** A file that cannot be read is not known to be the same. Line ends differ between checkouts, and do not count. */
    private static boolean sameBytes(InputFile before, InputFile after) {
        if (before.type() == FileType.DAT
                && before.baseName().equals(after.baseName())
                && !sameBeside(before, after, before.baseName() + ".raw")) {
            return false;
        }
        try {
            Path old = before.location();
            Path now = after.location();
            if (old != null && now != null && Files.mismatch(old, now) < 0) {
                return true;
            }
            return content(before).equals(content(after));
        } catch (IOException unreadable) {
            return false;
        }
    }

    private static String content(InputFile file) throws IOException {
        String bytes = new String(file.content().read(), StandardCharsets.ISO_8859_1);
        return file.type() == FileType.ONI || file.type() == FileType.DAT ? bytes : bytes.replace("\r\n", "\n");
    }
}
