package aiprof.validators.policy;

import aiprof.validators.finding.Finding;
import aiprof.validators.finding.Severity;
import org.jspecify.annotations.Nullable;

/** A rule's configured level: off, on, or a severity that overrides its own. */
public enum RuleLevel {
    OFF(null),
    /** Keeps the rule's own severity. */
    ON(null),
    NOTE(Severity.NOTE),
    WARNING(Severity.WARNING),
    ERROR(Severity.ERROR);

    private final @Nullable Severity severity;

    RuleLevel(@Nullable Severity severity) {
        this.severity = severity;
    }

    public Finding grade(Finding finding) {
        return severity == null ? finding : finding.graded(severity);
    }
}
