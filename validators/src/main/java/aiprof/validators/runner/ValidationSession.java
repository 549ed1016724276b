package aiprof.validators.runner;

import aiprof.model.workspace.Workspace;
import aiprof.model.workspace.WorkspaceEntry;
import aiprof.model.workspace.WorkspaceLoader;
import aiprof.validators.finding.ValidationReport;
import aiprof.validators.policy.Baseline;
import aiprof.validators.policy.Project;
import aiprof.validators.policy.RuleSelection;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A project that is validated repeatedly, for an editor, watch mode or a run of fixes. Only changed files are read
 * again.
 */
public final class ValidationSession {
    private final WorkspaceLoader loader;
    private final ProjectValidator validator;
    private Baseline baseline;
    private Workspace workspace;

    public ValidationSession(WorkspaceLoader loader, ProjectValidator validator, Baseline baseline) {
        this.loader = loader;
        this.validator = validator;
        this.baseline = baseline;
        this.workspace = loader.load();
    }

    /** Checks a project as plain {@code aiprof validate} does: its settings, suppression comments and baseline apply. */
    public static ValidationSession of(Project project, Predicate<Path> alsoExcluded) {
        return new ValidationSession(
                project.loader(alsoExcluded),
                new ProjectValidator(new RuleSelection(project, List.of(), List.of()), false),
                Baseline.read(project, Optional.empty()));
    }

    public Workspace workspace() {
        return workspace;
    }

    /**
     * Applies changes, and returns whether any affected a file of the mod. Paths are absolute.
     *
     * @param unsaved all the text that stands in for what is on disk
     * @param changed the files and folders that were written, added or removed on disk
     */
    public boolean update(Map<Path, String> unsaved, Set<Path> changed) {
        List<WorkspaceEntry> before = workspace.sources();
        workspace = loader.reload(unsaved, changed);
        return !workspace.sources().equals(before);
    }

    public ValidationReport check() {
        return ProjectValidator.withUnreadFiles(
                baseline.hide(validator.check(workspace), workspace.files()), workspace);
    }

    /** Writes all current findings to the named baseline, or else to each mod's own, which applies from then on. */
    public void accept(Project project, Optional<Path> named, Predicate<String> ruleRan) {
        baseline = Baseline.update(project, named, validator.check(workspace), workspace.files(), ruleRan);
    }
}
