package aiprof.validators.policy;

import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.List;
import java.util.stream.Stream;

/**
 * A glob as in {@code .gitignore}: with a slash it is anchored to its folder, and without one it matches a name at any
 * depth.
 */
final class PathGlob {
    private static final String ANY_FOLDERS = "**/";

    private final Path folder;
    private final List<PathMatcher> forms;

    /** Throws an {@link IllegalArgumentException} where the glob is malformed. */
    PathGlob(Path folder, String pattern) {
        String glob = pattern.replace('\\', '/').replaceFirst("/$", "");
        String anchored = (glob.contains("/") ? glob : ANY_FOLDERS + glob)
                .replaceFirst("^\\.?/", "")
                .replaceFirst("/\\*\\*$", "");
        this.folder = folder;
        // Java's "**/" needs at least one folder. Braces make each optional, except inside braces, which cannot nest.
        String eachOptional = anchored.replaceAll("\\*\\*/(?![^{]*})", "{$0,}");
        this.forms = Stream.of(eachOptional, anchored.replace(ANY_FOLDERS, ""))
                .map(form -> folder.getFileSystem().getPathMatcher("glob:" + form))
                .toList();
    }

    /** Whether the glob matches an absolute path or one of its parent folders. */
    boolean covers(Path path) {
        if (!path.startsWith(folder) || path.equals(folder)) {
            return false;
        }
        for (Path part = folder.relativize(path); part != null; part = part.getParent()) {
            for (PathMatcher form : forms) {
                if (form.matches(part)) {
                    return true;
                }
            }
        }
        return false;
    }
}
