package aiprof.model.input;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A file that may hold a resource.
 *
 * @param path as the user gave it, with forward slashes
 * @param location where it is on disk; null for text that exists only in memory
 * @param named whether the user named this very file, instead of a folder around it
 */
public record InputFile(String path, @Nullable Path location, boolean named, Content content) {
    /** The most bytes that a file may have. That is far above any profile or animation. */
    public static final int MOST_BYTES = 16 << 20;

    /** The level of a file that no {@code levelN_Final} folder holds. */
    public static final int NO_LEVEL = -1;

    private static final Pattern LEVEL = Pattern.compile("(?i).*(?:^|/)level(\\d{1,3})_final(?:[/.].*)?");

    /** Reads a file's bytes. */
    public interface Content {
        byte[] read() throws IOException;
    }

    public static InputFile onDisk(String path, Path location, boolean named) {
        return new InputFile(path, location, named, () -> {
            if (!Files.isRegularFile(location)) {
                throw new IOException("it is not an ordinary file");
            }
            if (Files.size(location) > MOST_BYTES) {
                throw new IOException("it is larger than the limit of " + (MOST_BYTES >> 20) + " MB");
            }
            return Files.readAllBytes(location);
        });
    }

    public static InputFile inMemory(String path, String text) {
        return new InputFile(path, null, true, () -> text.getBytes(StandardCharsets.UTF_8));
    }

    /** The file's name without its extension, which is what names its resource. */
    public String baseName() {
        int dot = path.lastIndexOf('.');
        int start = path.lastIndexOf('/') + 1;
        return path.substring(start, dot > start ? dot : path.length());
    }

    /** The number of the nearest {@code levelN_Final} folder around it. */
    public int level() {
        Matcher level = LEVEL.matcher(
                location == null
                        ? path
                        : location.toAbsolutePath().normalize().toString().replace('\\', '/'));
        return level.matches() ? Integer.parseInt(level.group(1)) : NO_LEVEL;
    }
}
