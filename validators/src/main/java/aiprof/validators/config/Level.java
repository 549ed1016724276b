package aiprof.validators.config;

import aiprof.validators.finding.Finding;
import aiprof.validators.finding.Severity;
import org.jspecify.annotations.Nullable;

/** What a setting makes of a rule's findings. */
public enum Level {
    OFF(null),
    /** As severe as the rule itself says. */
    ON(null),
    NOTE(Severity.NOTE),
    WARNING(Severity.WARNING),
    ERROR(Severity.ERROR);

    private final @Nullable Severity severity;

    Level(@Nullable Severity severity) {
        this.severity = severity;
    }

    public Finding grade(Finding finding) {
        return severity == null ? finding : finding.graded(severity);
    }
}
