package aiprof.model.authoring.pack;

import aiprof.model.workspace.input.InputFile;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * One file of a package.
 *
 * @param path within the package, with forward slashes
 * @param source the user's file that it comes from; empty for one that is generated
 * @param remark what the user should know about it; mostly empty
 */
public record PackedFile(String path, Making making, String source, InputFile.Content content, String remark) {
    /** How a package's file is produced. */
    public enum Making {
        COMPILED,
        PATCH,
        COPIED,
        WRITTEN
    }

    static PackedFile copyOf(InputFile file, String path, String remark) {
        Path location = file.location();
        return new PackedFile(
                path,
                Making.COPIED,
                file.path(),
                location == null ? file.content() : () -> Files.readAllBytes(location),
                remark);
    }
}
