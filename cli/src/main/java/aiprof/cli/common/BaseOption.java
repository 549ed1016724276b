package aiprof.cli.common;

import aiprof.model.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The option that names the game underneath a mod. */
public final class BaseOption {
    @Option(
            names = "--base",
            paramLabel = "PATH",
            description = "The game underneath. It resolves references, and is never reported on.")
    List<Path> paths = new ArrayList<>();

    /** Loads a mod over the base game. With no paths, the mod is the current folder. */
    public Workspace load(List<Path> mod) {
        return Workspace.load(mod.isEmpty() ? List.of(Path.of(".")) : mod, paths);
    }
}
