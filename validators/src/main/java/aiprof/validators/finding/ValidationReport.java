package aiprof.validators.finding;

import aiprof.model.source.NotCheckedItem;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The outcome of a check.
 *
 * @param files the number of files that were checked
 * @param passedOver the number of Oni files of other kinds
 * @param hidden how many findings were left out, for each reason that left any out
 */
public record ValidationReport(
        List<Finding> findings,
        List<NotCheckedItem> notChecked,
        int files,
        int passedOver,
        Map<FindingHiddenReason, Integer> hidden) {
    public long count(Severity severity) {
        return findings.stream()
                .filter(finding -> finding.severity() == severity)
                .count();
    }

    public int count(FindingHiddenReason reason) {
        return hidden.getOrDefault(reason, 0);
    }

    public boolean hasAtLeast(Severity severity) {
        return findings.stream().anyMatch(finding -> finding.severity().isAtLeast(severity));
    }

    /** Compares places as text, since a patched file is a new object in every check. */
    public boolean saysTheSameAs(ValidationReport other) {
        return hidden.equals(other.hidden) && lines().equals(other.lines());
    }

    private List<String> lines() {
        return Stream.concat(
                        findings.stream().map(finding -> finding.origin() + " " + finding.message()),
                        notChecked.stream().map(item -> item.origin() + " " + item.reason()))
                .toList();
    }

    /** The report of this check and of another, of other files. */
    public ValidationReport plus(ValidationReport other) {
        Map<FindingHiddenReason, Integer> counts = new EnumMap<>(FindingHiddenReason.class);
        counts.putAll(hidden);
        other.hidden.forEach((reason, count) -> counts.merge(reason, count, Integer::sum));
        return new ValidationReport(
                Stream.concat(findings.stream(), other.findings.stream())
                        .sorted(Finding.BY_PLACE)
                        .toList(),
                Stream.concat(notChecked.stream(), other.notChecked.stream())
                        .distinct()
                        .toList(),
                files + other.files,
                passedOver + other.passedOver,
                counts);
    }

    /** A copy of this report with the given findings instead, sorted. */
    public ValidationReport with(List<Finding> others) {
        return new ValidationReport(
                others.stream().sorted(Finding.BY_PLACE).toList(), notChecked, files, passedOver, hidden);
    }

    /** A copy of this report in which the matching findings are only counted. Each is tested once, in order. */
    public ValidationReport hiding(FindingHiddenReason reason, Predicate<Finding> isHidden) {
        List<Finding> kept = findings.stream().filter(isHidden.negate()).toList();
        Map<FindingHiddenReason, Integer> counts = new EnumMap<>(FindingHiddenReason.class);
        counts.putAll(hidden);
        if (kept.size() < findings.size()) {
            counts.merge(reason, findings.size() - kept.size(), Integer::sum);
        }
        return new ValidationReport(kept, notChecked, files, passedOver, counts);
    }
}
