package aiprof.validators.finding;

import aiprof.model.source.NotCheckedItem;
import aiprof.model.source.SourceFile;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The conditions under which a run fails. Each mod of a run can have its own.
 *
 * @param failOn the least severity that fails, for a finding in a file
 * @param requireChecked whether something that was not checked in a file fails
 */
public record FailureThreshold(Function<SourceFile, Severity> failOn, Predicate<SourceFile> requireChecked) {
    public boolean fails(Finding finding) {
        return finding.severity().isAtLeast(failOn.apply(finding.origin().file()));
    }

    public boolean fails(NotCheckedItem gap) {
        return requireChecked.test(gap.origin().file());
    }

    public boolean passes(ValidationReport report) {
        return report.findings().stream().noneMatch(this::fails)
                && report.notChecked().stream().noneMatch(this::fails);
    }
}
