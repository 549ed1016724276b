package aiprof.validators.policy;

import aiprof.model.authoring.pack.PackageWriter;
import aiprof.model.workspace.input.FileType;
import aiprof.model.workspace.input.InputFileFinder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What lies below a mod's folder and changes how it is read: other mods with their own settings, and packed output. */
final class NestedModScanner {
    /** The folders that have an {@code aiprof.toml} of their own, each before those inside it. */
    final Map<Path, ProjectConfig> mods = new LinkedHashMap<>();

    final List<Path> packed = new ArrayList<>();

    private final Set<Object> visited = new HashSet<>();
    private final List<Path> games;

    /** {@code games} are the absolute paths of base games, which are not searched. */
    NestedModScanner(List<Path> games) {
        this.games = new ArrayList<>(games);
    }

    /** Whether {@code pack} wrote a folder or a zip into a mod. The installer's own folder of packages is no mod. */
    static boolean isPackedOutput(Path absolute) {
        return PackageWriter.isPacked(absolute)
                && !absolute.resolveSibling("").endsWith(Path.of("AEInstaller", "packages"));
    }

    void search(Path top, Optional<ProjectConfig> config) {
        config.ifPresent(own -> own.base().forEach(base -> games.add(Project.absolute(base.path()))));
        search(top, Project.absolute(top), config);
    }

    private void search(Path folder, Path top, Optional<ProjectConfig> config) {
        for (Path child : candidatesIn(folder)) {
            Path absolute = Project.absolute(child);
            boolean isMod = Files.isRegularFile(child.resolve(ProjectConfig.FILE_NAME));
            if ((games.contains(absolute) && !isMod)
                    || config.filter(own -> own.excludes(absolute, top)).isPresent()) {
                continue;
            }
            if (isPackedOutput(absolute)) {
                packed.add(child);
            } else if (isMod) {
                ProjectConfig own = ProjectConfigReader.read(absolute.resolve(ProjectConfig.FILE_NAME));
                mods.put(child, own);
                search(child, Optional.of(own));
            } else {
                search(child, top, config);
            }
        }
    }

    /** The children that may be folders or zips. A folder that cannot be listed is reported when the mod is read. */
    private List<Path> candidatesIn(Path folder) {
        try {
            if (!Files.isDirectory(folder) || !visited.add(folder.toRealPath())) {
                return List.of();
            }
            try (Stream<Path> children = Files.list(folder)) {
                return children.filter(NestedModScanner::isCandidate).sorted().toList();
            }
        } catch (IOException | UncheckedIOException unreadable) {
            return List.of();
        }
    }

    private static boolean isCandidate(Path path) {
        String name = String.valueOf(path.getFileName());
        FileType type = FileType.of(name);
        return !InputFileFinder.isLitter(name)
                && !name.equalsIgnoreCase("plain")
                && (type == FileType.ZIP || (type == FileType.OTHER && Files.isDirectory(path)));
    }
}
