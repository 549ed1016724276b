package aiprof.cli.common;

import aiprof.model.workspace.Loader;
import aiprof.model.workspace.Workspace;
import aiprof.validators.baseline.Baseline;
import aiprof.validators.config.Project;
import aiprof.validators.config.Selection;
import aiprof.validators.review.Review;
import aiprof.validators.review.Session;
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
public final class BaseOption {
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
                owner != null && owner.userObject() instanceof Command command
                        ? command.terminal.environment()
                        : Map.of());
    }

    public Loader loader(Project project) {
        List<Path> base = paths(project);
        return new Loader(project.paths(), base, project.excluded(base));
    }

    /**
     * A session that checks a mod like plain {@code aiprof validate}: its settings, suppression comments and baseline
     * apply.
     */
    public Session session(Project project) {
        return session(project, path -> false);
    }

    /** Like {@link #session(Project)}, but excludes further files and folders. */
    public Session session(Project project, Predicate<Path> alsoExcluded) {
        List<Path> base = paths(project);
        Loader loader = new Loader(project.paths(), base, project.excluded(base).or(alsoExcluded));
        Review review = new Review(new Selection(project, List.of(), List.of()), false);
        return new Session(
                loader, review, project.baseline().map(Baseline::read).orElse(Baseline.EMPTY));
    }
}
