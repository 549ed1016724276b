package aiprof.validators.policy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Tells the base game's files from those of a mod, which may be kept inside the game's folder. */
final class BaseGameFileDetector {
    /** The start of a path, from the game's folder, that no mod's folder has. */
    private static final Pattern GAME_DATA = Pattern.compile("(?i)|GameDataFolder|IGMD|level\\d+_\\w+");

    private BaseGameFileDetector() {}

    /** Whether writing a file would change the game. Where the mod is given as a file, its folder is the current one. */
    static boolean covers(List<Path> games, List<Path> mod, Path file) {
        Path target = real(file);
        return games.stream()
                .map(BaseGameFileDetector::real)
                .filter(target::startsWith)
                .anyMatch(game -> mod.stream()
                        .map(path -> real(Files.isRegularFile(path) ? Path.of("") : path))
                        .noneMatch(folder -> target.startsWith(folder) && isModInside(game, folder)));
    }

    private static boolean isModInside(Path game, Path folder) {
        return folder.startsWith(game)
                && !GAME_DATA
                        .matcher(game.relativize(folder).getName(0).toString())
                        .matches();
    }

    /** Follows the links of as much of a path as exists. */
    private static Path real(Path path) {
        Path absolute = path.toAbsolutePath();
        try {
            return absolute.toRealPath();
        } catch (IOException absent) {
            Path parent = absolute.getParent();
            return parent == null
                    ? absolute
                    : real(parent).resolve(absolute.getFileName()).normalize();
        }
    }
}
