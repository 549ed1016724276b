package aiprof.model.authoring;

import aiprof.model.profile.ProfileKind;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.FileWrite;
import aiprof.model.source.SourceFile;
import aiprof.model.source.UsageException;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.input.InputFile;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The file that the {@code new} command will write.
 *
 * @param replaces the file as it was read, where the profile is added to one that exists
 * @param notes what the user should know about it
 */
public record NewFilePlan(
        Path location, String text, @Nullable SourceFile replaces, List<String> notes) {
    private static final String GLOBAL_LEVEL = "level0_Final";

    public static NewFilePlan creating(Path location, String text) {
        return new NewFilePlan(location, text, null, List.of());
    }

    public FileWrite file() {
        return new FileWrite(location, text, replaces);
    }

    public NewFilePlan withText(String newText) {
        return new NewFilePlan(location, newText, replaces, notes);
    }

    public NewFilePlan withNotes(List<String> more) {
        return new NewFilePlan(
                location,
                text,
                replaces,
                Stream.concat(notes.stream(), more.stream()).toList());
    }

    public static void requireAbsent(Path location) {
        if (Files.exists(location, LinkOption.NOFOLLOW_LINKS)) {
            throw new UsageException(EnglishWords.quote(location.toString())
                    + " already exists, and new never overwrites. Choose another name.");
        }
    }

    /** The folder of the mod's XML files of this kind, else of any global ones, else its global level. */
    static Path folderFor(ProfileKind kind, Workspace workspace, Path mod) {
        if (levelOf(mod) >= 0) {
            return mod;
        }
        return workspace.sources().stream()
                .filter(entry -> entry.level() <= 0
                        && entry.input().isXmlOnDisk()
                        && !entry.resource().instances().isEmpty())
                .filter(entry -> !entry.resource().instances().get(0).kind().isOwn())
                .min(Comparator.comparing(
                        entry -> entry.resource().instances().get(0).kind() != kind))
                .map(entry -> Objects.requireNonNull(entry.input().location())
                        .resolve("..")
                        .normalize())
                .orElse(
                        Files.isDirectory(mod.resolve(GLOBAL_LEVEL)) || Files.exists(mod.resolve("Mod_Info.cfg"))
                                ? mod.resolve(GLOBAL_LEVEL)
                                : mod);
    }

    /** The level that a folder is in, going by its path. */
    static int levelOf(Path folder) {
        return InputFile.onDisk("", folder.resolve("any.xml"), false)
                .installLocation()
                .level();
    }
}
