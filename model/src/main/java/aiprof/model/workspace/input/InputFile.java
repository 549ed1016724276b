package aiprof.model.workspace.input;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import org.jspecify.annotations.Nullable;

/**
 * A file of a mod or of the game.
 *
 * @param path as the user gave it, with forward slashes; inside an archive, {@code mod.zip!/...}
 * @param location where it is on disk; null inside an archive, and for text that exists only in memory
 * @param named whether the user named this very file, instead of a folder around it
 * @param root the absolute path of the folder or archive that it was found in; null for a file that was named
 */
public record InputFile(
        String path,
        @Nullable Path location,
        boolean named,
        Content content,
        @Nullable Path root) {
    /** The most bytes that a file may have. That is far above any profile or animation. */
    public static final int MOST_BYTES = 16 << 20;

    /** The level of a file that no {@code levelN_Final} folder holds. */
    public static final int NO_LEVEL = -1;

    /** Reads a file's bytes. */
    public interface Content {
        byte[] read() throws IOException;

        /** In an archive, reads the file of the same name with another extension. */
        default byte[] readBeside(String extension) throws IOException {
            throw new NoSuchFileException(extension);
        }
    }

    record Buffer(String text) implements Content {
        @Override
        public byte[] read() {
            return text.getBytes(StandardCharsets.UTF_8);
        }
    }

    public InputFile(String path, @Nullable Path location, boolean named, Content content) {
        this(path, location, named, content, null);
    }

    /** An editor's unsaved text, already decoded, so its encoding declaration is ignored. */
    public static InputFile unsaved(String path, Path location, boolean named, String text) {
        return new InputFile(path, location, named, new Buffer(text.startsWith("\uFEFF") ? text.substring(1) : text));
    }

    public static InputFile onDisk(String path, Path location, boolean named) {
        return new InputFile(path, location, named, () -> {
            BasicFileAttributes attributes = Files.readAttributes(location, BasicFileAttributes.class);
            if (!attributes.isRegularFile()) {
                throw new IOException("it is not an ordinary file");
            }
            checkSize(attributes.size());
            return Files.readAllBytes(location);
        });
    }

    public static InputFile inMemory(String path, String text) {
        return new InputFile(path, null, true, () -> text.getBytes(StandardCharsets.UTF_8));
    }

    static void checkSize(long bytes) throws IOException {
        if (bytes > MOST_BYTES) {
            throw new IOException("it is larger than the limit of " + (MOST_BYTES >> 20) + " MB");
        }
    }

    /** The file's name without its extension, which is what names its resource. */
    public String baseName() {
        int dot = path.lastIndexOf('.');
        int start = path.lastIndexOf('/') + 1;
        return path.substring(start, dot > start ? dot : path.length());
    }

    public InputFile foundIn(@Nullable Path folder) {
        return new InputFile(path, location, named, content, folder);
    }

    /** Whether both were found in one mod. Files that were named, or found under separate paths, are versions to choose from. */
    public boolean sharesModWith(InputFile other) {
        return root != null && other.root != null && (root.startsWith(other.root) || other.root.startsWith(root));
    }

    /** The path up to the file's name. */
    public String folder() {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }

    /** Whether it is this file on disk, however either path is written. */
    public boolean isAt(Path file) {
        return location != null
                && location.toAbsolutePath()
                        .normalize()
                        .equals(file.toAbsolutePath().normalize());
    }

    /** Whether both are one file, by any path or link. Files that are not on disk are told apart by their paths. */
    public boolean isSameFileAs(InputFile other) {
        if (location == null || other.location == null) {
            return path.equals(other.path);
        }
        return areSame(location, other.location);
    }

    /** Whether both are one file in one folder. A link from another folder is packed as a file of its own. */
    public boolean isInPlaceOf(InputFile other) {
        return isSameFileAs(other)
                && (location == null
                        || other.location == null
                        || areSame(location.resolveSibling("."), other.location.resolveSibling(".")));
    }

    private static boolean areSame(Path first, Path second) {
        try {
            return Files.isSameFile(first, second);
        } catch (IOException notOnDisk) {
            return false;
        }
    }

    /** Whether it reaches another file's place on disk through a symbolic link. */
    public boolean isLinkTo(InputFile other) {
        try {
            return location != null
                    && other.location != null
                    && !isAt(other.location)
                    && location.toRealPath().equals(other.location.toRealPath());
        } catch (IOException notOnDisk) {
            return false;
        }
    }

    public boolean isXmlOnDisk() {
        return location != null && type() == FileType.XML;
    }

    public FileType type() {
        return FileType.of(path);
    }

    public InstallLocation installLocation() {
        return InstallLocation.of(fullPath());
    }

    /** Its absolute path, with forward slashes; inside an archive, its path as given. */
    public String fullPath() {
        return location == null
                ? path
                : location.toAbsolutePath().normalize().toString().replace('\\', '/');
    }
}
