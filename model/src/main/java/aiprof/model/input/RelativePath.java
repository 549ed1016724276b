package aiprof.model.input;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/** A path that one file gives to another. Mods are made on Windows, so either slash divides it, and letter case does not count. */
public record RelativePath(String text) {
    private static final Pattern ROOTED = Pattern.compile("[/\\\\]|[A-Za-z]:");

    /** Empty for a path from a root, a drive or a server, which means something on its author's machine alone. */
    public static Optional<RelativePath> of(String text) {
        return ROOTED.matcher(text).lookingAt() ? Optional.empty() : Optional.of(new RelativePath(text));
    }

    public boolean isFileBeside(Path file) {
        Optional<Path> reached = Optional.ofNullable(file.toAbsolutePath().getParent());
        try {
            for (String name : text.split("[/\\\\]+")) {
                reached = reached.flatMap(folder -> InstallFolder.child(folder, name));
            }
        } catch (InvalidPathException notAName) {
            return false;
        }
        return reached.filter(Files::isRegularFile).isPresent();
    }
}
