package aiprof.validators.finding;

import aiprof.model.source.EnglishWords;
import aiprof.model.source.Fix;
import aiprof.model.source.ReadProblem;
import aiprof.model.source.ReadProblemKind;
import aiprof.model.source.RelatedLocation;
import aiprof.model.source.SourceRange;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One mistake, at one place.
 *
 * @param crash whether the game crashes on it, so that a fight with it would mean nothing
 * @param message what is wrong, and what OniSplit or the game will do
 * @param help what to write instead; may be empty
 * @param profile which of a collection's objects it is in, such as {@code MELE DOCK_Guard}; else empty
 * @param field the field's path; empty where it is about a whole profile or file
 * @param value the field's value as XML would have it; empty where it has none, or none that could be read
 */
public record Finding(
        String rule,
        Severity severity,
        boolean crash,
        SourceRange origin,
        String message,
        String help,
        String resource,
        String profile,
        String field,
        String value,
        List<RelatedLocation> related,
        @Nullable Fix fix) {

    /** The order of a report: by file, then by place. */
    public static final Comparator<Finding> BY_PLACE = Comparator.comparing(
                    (Finding finding) -> finding.origin.file().path())
            .thenComparingInt(finding -> finding.origin.start())
            .thenComparing(Finding::rule);

    /** Converts a read problem to a finding, whose rule is named after the problem's kind. */
    public static Finding of(ReadProblem problem, String resource) {
        return new Finding(
                ruleOf(problem.kind()),
                problem.kind().breaksImport() ? Severity.ERROR : Severity.WARNING,
                false,
                problem.origin(),
                problem.description(),
                problem.help(),
                resource,
                problem.profile(),
                problem.field(),
                "",
                problem.related(),
                problem.fix());
    }

    /** A finding about text outside any profile. */
    public static Finding at(
            SourceRange range, String rule, Severity severity, String message, String help, String resource) {
        return new Finding(rule, severity, false, range, message, help, resource, "", "", "", List.of(), null);
    }

    public static String ruleOf(ReadProblemKind kind) {
        return EnglishWords.key(kind);
    }

    public Finding reworded(String newMessage) {
        return new Finding(
                rule, severity, crash, origin, newMessage, help, resource, profile, field, value, related, fix);
    }

    public Finding relatedTo(List<RelatedLocation> locations) {
        return new Finding(
                rule, severity, crash, origin, message, help, resource, profile, field, value, locations, fix);
    }

    public Finding graded(Severity newSeverity) {
        return new Finding(
                rule, newSeverity, crash, origin, message, help, resource, profile, field, value, related, fix);
    }
}
