package aiprof.validators.review;

import aiprof.model.workspace.Entry;
import aiprof.model.workspace.Loader;
import aiprof.model.workspace.Workspace;
import aiprof.validators.baseline.Baseline;
import aiprof.validators.finding.Report;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A project that is validated repeatedly, for an editor, watch mode or a run of fixes. Only changed files are read
 * again.
 */
public final class Session {
    private final Loader loader;
    private final Review review;
    private Baseline baseline;
    private Workspace workspace;

    public Session(Loader loader, Review review, Baseline baseline) {
        this.loader = loader;
        this.review = review;
        this.baseline = baseline;
        this.workspace = loader.load();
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
        List<Entry> before = workspace.sources();
        workspace = loader.reload(unsaved, changed);
        return !workspace.sources().equals(before);
    }

    public Report check() {
        return Review.withUnreadFiles(baseline.hide(review.check(workspace), workspace.files()), workspace);
    }

    /** Writes all current findings to a baseline, which applies from then on. */
    public void accept(Path file, Predicate<String> ruleRan) {
        baseline = Baseline.update(file, review.check(workspace), workspace.files(), ruleRan);
    }
}
