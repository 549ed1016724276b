package aiprof.cli.command;

import aiprof.cli.report.Terminal;
import aiprof.model.workspace.names.WorkspaceCache;
import aiprof.validators.policy.Project;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import picocli.CommandLine.Option;

/** The {@code --base} option, through which every command opens its project. */
public final class BaseGameOption {
    @Option(
            names = "--base",
            paramLabel = "PATH",
            description =
                    "The base game: its folder, its files or an index. It is only read. Default: AIPROF_BASE, or base in aiprof.toml.")
    List<Path> paths = new ArrayList<>();

    private final Terminal terminal;

    public BaseGameOption(Terminal terminal) {
        this.terminal = terminal;
    }

    /** With no paths, the mod is the current folder. */
    public Project project(List<Path> mod) {
        return around(mod).withNestedMods();
    }

    /** The settings in or above some paths, for a command that does not read what lies below them. */
    public Project around(List<Path> mod) {
        return Project.of(mod, paths, terminal.environment());
    }

    /** A mod, and the other files and versions that names on the command line lead to, which share its base game. */
    public WorkspaceCache workspaces(List<Path> mod) {
        return workspaces(mod, path -> false);
    }

    public WorkspaceCache workspaces(List<Path> mod, Predicate<Path> alsoExcluded) {
        return new WorkspaceCache(
                mod,
                named -> project(named)
                        .orOverBaseOf(() -> mod.isEmpty() ? around(mod) : project(mod))
                        .loader(alsoExcluded)
                        .load());
    }
}
