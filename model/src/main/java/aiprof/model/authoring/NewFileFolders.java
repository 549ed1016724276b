package aiprof.model.authoring;

import aiprof.model.profile.ProfileKind;
import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.input.InputFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Objects;

/** Chooses where in a mod a new file goes. */
final class NewFileFolders {
    static final String GLOBAL_LEVEL = "level0_Final";

    private NewFileFolders() {}

    /** The folder of the mod's XML files of this kind, else of any global ones, else its global level. */
    static Path forKind(ProfileKind kind, Workspace workspace, Path mod) {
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
                .orElse(Files.isDirectory(mod.resolve(GLOBAL_LEVEL)) ? mod.resolve(GLOBAL_LEVEL) : mod);
    }

    /** The level that a folder is in, going by its path. */
    static int levelOf(Path folder) {
        return InputFile.onDisk("", folder.resolve("any.xml"), false)
                .installLocation()
                .level();
    }
}
