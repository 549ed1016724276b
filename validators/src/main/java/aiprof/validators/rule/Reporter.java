package aiprof.validators.rule;

import aiprof.model.source.NotChecked;
import aiprof.model.tree.Located;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.Severity;
import java.util.ArrayList;
import java.util.List;

/** Collects what one rule finds. */
public final class Reporter {
    private final String rule;
    private final List<Draft> drafts = new ArrayList<>();
    private final List<NotChecked> notChecked = new ArrayList<>();

    public Reporter(String rule) {
        this.rule = rule;
    }

    /** An error that crashes the game. */
    public Draft crash(Located at, String message) {
        return add(Severity.ERROR, true, at, message);
    }

    public Draft error(Located at, String message) {
        return add(Severity.ERROR, false, at, message);
    }

    public Draft warning(Located at, String message) {
        return add(Severity.WARNING, false, at, message);
    }

    public Draft note(Located at, String message) {
        return add(Severity.NOTE, false, at, message);
    }

    public void notChecked(Located at, String reason) {
        notChecked.add(new NotChecked(at.origin(), reason));
    }

    public List<Finding> findings() {
        return drafts.stream().map(draft -> draft.finding(rule)).toList();
    }

    public List<NotChecked> notChecked() {
        return notChecked;
    }

    private Draft add(Severity severity, boolean crash, Located at, String message) {
        Draft draft = new Draft(severity, crash, at.node(), message);
        drafts.add(draft);
        return draft;
    }
}
