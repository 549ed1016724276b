package aiprof.model.workspace.input;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/** A path from one file to another. Mods are made on Windows, so both slashes are separators and case is ignored. */
public record RelativePath(String text) {
    private static final Pattern ROOTED = Pattern.compile("[/\\\\]|[A-Za-z]:");

    /** Empty for an absolute, drive or network path, which is valid only on the author's machine. */
    public static Optional<RelativePath> of(String text) {
        return ROOTED.matcher(text).lookingAt() ? Optional.empty() : Optional.of(new RelativePath(text));
    }

    public boolean isFileBeside(Path file) {
        Optional<Path> reached = Optional.ofNullable(file.toAbsolutePath().getParent());
        try {
            for (String name : text.split("[/\\\\]+")) {
                reached = reached.flatMap(folder -> GameDataFolderFinder.child(folder, name));
            }
        } catch (InvalidPathException notAName) {
            return false;
        }
        return reached.filter(Files::isRegularFile).isPresent();
    }
}
