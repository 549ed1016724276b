package aiprof.validators.finding;

import aiprof.model.source.NotChecked;
import java.util.List;

/**
 * The outcome of a check.
 *
 * @param files the number of files that were checked
 * @param passedOver the number of Oni files of other kinds
 */
public record Report(List<Finding> findings, List<NotChecked> notChecked, int files, int passedOver) {
    public long count(Severity severity) {
        return findings.stream()
                .filter(finding -> finding.severity() == severity)
                .count();
    }

    public boolean hasAtLeast(Severity severity) {
        return findings.stream().anyMatch(finding -> finding.severity().isAtLeast(severity));
    }
}
