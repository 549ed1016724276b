package aiprof.cli.command;

import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceLoader;
import aiprof.validators.policy.Baseline;
import aiprof.validators.policy.Project;
import aiprof.validators.policy.RuleSelection;
import aiprof.validators.runner.ProjectValidator;
import aiprof.validators.runner.ValidationSession;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The {@code --base} option. It overrides {@code AIPROF_BASE}, which overrides {@code aiprof.toml}. */
public final class BaseGameOption {
    @Option(
            names = "--base",
            paramLabel = "PATH",
            description =
                    "The game underneath. It resolves references, and is never reported on. Default: AIPROF_BASE, or base in aiprof.toml.")
    List<Path> paths = new ArrayList<>();

    @Spec(Spec.Target.MIXEE)
    @Nullable
    CommandSpec owner;

    /** Loads a mod over the base game, without what its {@code aiprof.toml} excludes. With no paths, the mod is the current folder. */
    public Workspace load(List<Path> mod) {
        return loader(Project.of(mod)).load();
    }

    /** The base game's paths, from the option, the environment or {@code aiprof.toml}. */
    public List<Path> paths(Project project) {
        return project.base(
                paths,
                owner != null && owner.userObject() instanceof Subcommand subcommand
                        ? subcommand.terminal.environment()
                        : Map.of());
    }

    public WorkspaceLoader loader(Project project) {
        List<Path> base = paths(project);
        return new WorkspaceLoader(project.paths(), base, project.excluded(base));
    }

    /**
     * A session that checks a mod like plain {@code aiprof validate}: its settings, suppression comments and baseline
     * apply.
     */
    public ValidationSession session(Project project) {
        return session(project, path -> false);
    }

    /** Like {@link #session(Project)}, but excludes further files and folders. */
    public ValidationSession session(Project project, Predicate<Path> alsoExcluded) {
        List<Path> base = paths(project);
        WorkspaceLoader loader = new WorkspaceLoader(
                project.paths(), base, project.excluded(base).or(alsoExcluded));
        ProjectValidator projectValidator =
                new ProjectValidator(new RuleSelection(project, List.of(), List.of()), false);
        return new ValidationSession(
                loader, projectValidator, project.baseline().map(Baseline::read).orElse(Baseline.EMPTY));
    }
}
