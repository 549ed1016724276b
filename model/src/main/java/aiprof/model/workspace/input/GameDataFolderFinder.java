package aiprof.model.workspace.input;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the game's own data in the folder that it is installed in. */
final class GameDataFolderFinder {
    /** The installer's untouched copy comes first, because the levels that it builds already hold the user's mods. */
    private static final List<String> PLACES =
            List.of("AE/AEInstaller/vanilla", "AEInstaller/vanilla", "GameDataFolder");

    private GameDataFolderFinder() {}

    /** The game data folder, with the game's scripts if the installer's copy of the data lacks them. */
    static Stream<Path> dataAndScripts(Path path) {
        Path data = gameData(path);
        Optional<Path> scripts = child(data, "IGMD").isPresent()
                ? Optional.empty()
                : child(path, "GameDataFolder").flatMap(folder -> child(folder, "IGMD"));
        return Stream.concat(Stream.of(data), scripts.stream());
    }

    /** The game data folder of an install folder; any other path is returned unchanged. */
    static Path gameData(Path path) {
        boolean installer =
                String.valueOf(path.toAbsolutePath().normalize().getFileName()).equalsIgnoreCase("AEInstaller");
        for (String place : installer ? List.of("vanilla") : PLACES) {
            Optional<Path> found = Optional.of(path);
            for (String step : place.split("/", -1)) {
                found = found.flatMap(folder -> child(folder, step));
            }
            if (found.isPresent()) {
                return found.get();
            }
        }
        return path;
    }

    /** A folder's child in any letter case. A folder that cannot be listed is reported when it is read. */
    static Optional<Path> child(Path folder, String name) {
        if (!Files.isDirectory(folder)) {
            return Optional.empty();
        }
        if (Files.exists(folder.resolve(name))) {
            return Optional.of(folder.resolve(name));
        }
        try (Stream<Path> children = Files.list(folder)) {
            return children.filter(child -> String.valueOf(child.getFileName()).equalsIgnoreCase(name))
                    .min(Comparator.naturalOrder());
        } catch (IOException | UncheckedIOException e) {
            return Optional.empty();
        }
    }
}
