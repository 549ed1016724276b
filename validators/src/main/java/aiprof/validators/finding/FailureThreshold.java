package aiprof.validators.finding;

/**
 * The conditions under which a run fails.
 *
 * @param requireChecked whether anything that was not checked does
 */
public record FailureThreshold(Severity failOn, boolean requireChecked) {
    public boolean passes(ValidationReport report) {
        return !report.hasAtLeast(failOn)
                && (!requireChecked || report.notChecked().isEmpty());
    }
}
