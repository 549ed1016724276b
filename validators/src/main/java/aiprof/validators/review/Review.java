package aiprof.validators.review;

import aiprof.model.resource.Resource;
import aiprof.model.source.NotChecked;
import aiprof.model.source.SourceFile;
import aiprof.model.workspace.Workspace;
import aiprof.validators.Validator;
import aiprof.validators.config.Level;
import aiprof.validators.config.Selection;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.Hidden;
import aiprof.validators.finding.Report;
import aiprof.validators.finding.Severity;
import aiprof.validators.suppress.Suppressions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Validates a workspace with its project's settings. An instance can be reused, and then redoes only the work that a
 * change requires.
 */
public final class Review {
    private final Selection selection;
    private final boolean showInherited;
    private final Validator validator;
    private final Inheritance inheritance;
    private Map<SourceFile, Suppressions> comments = Map.of();

    public Review(Selection selection, boolean showInherited) {
        this.selection = selection;
        this.showInherited = showInherited;
        this.validator = new Validator(selection::allows, selection::requests);
        this.inheritance = new Inheritance(selection);
    }

    public Report check(Workspace workspace) {
        Report all = validator.report(workspace);
        Predicate<Finding> inherited = showInherited ? finding -> false : inheritance.in(workspace, all.findings());
        readComments(workspace);
        List<Finding> findings = new ArrayList<>(all.findings());
        findings.addAll(faultsOfComments(workspace, all.findings()));
        Report wanted = all.with(findings.stream()
                        .filter(finding -> levelOf(finding) != Level.OFF)
                        .toList())
                .hiding(Hidden.SUPPRESSED, this::isSilenced)
                .hiding(Hidden.INHERITED, inherited);
        return wanted.with(wanted.findings().stream()
                .map(finding -> levelOf(finding).grade(finding))
                .toList());
    }

    /** Lists unreadable files as not checked, even if their finding is turned off or in the baseline. */
    public static Report withUnreadFiles(Report report, Workspace workspace) {
        Set<SourceFile> reported = report.findings().stream()
                .map(finding -> finding.origin().file())
                .collect(Collectors.toSet());
        List<NotChecked> gaps = new ArrayList<>(report.notChecked());
        for (Resource file : workspace.files()) {
            if (file.status() == Resource.Status.UNREADABLE
                    && !file.problems().isEmpty()
                    && !reported.contains(file.file())) {
                gaps.add(new NotChecked(file.problems().get(0).origin(), "The file could not be read."));
            }
        }
        return new Report(report.findings(), gaps, report.files(), report.passedOver(), report.hidden());
    }

    private Level levelOf(Finding finding) {
        return selection.levelOf(finding.rule(), finding.origin().file());
    }

    private boolean isSilenced(Finding finding) {
        Suppressions own = comments.get(finding.origin().file());
        return own != null && own.silence(finding);
    }

    private void readComments(Workspace workspace) {
        Map<SourceFile, Suppressions> known = comments;
        Map<SourceFile, Suppressions> current = new ConcurrentHashMap<>();
        workspace.files().parallelStream().filter(file -> !file.isPassedOver()).forEach(file -> {
            Suppressions own = known.get(file.file());
            current.put(file.file(), own != null ? own : Suppressions.in(file));
        });
        comments = current;
    }

    /**
     * Checks the suppression comments. Rules skip unreadable values and unapplied patches, so a comment there may be
     * needed even if it silences nothing.
     */
    private List<Finding> faultsOfComments(Workspace workspace, List<Finding> findings) {
        Map<SourceFile, List<Finding>> byFile = findings.stream()
                .collect(Collectors.groupingBy(finding -> finding.origin().file()));
        Set<SourceFile> unapplied =
                workspace.notChecked().stream().map(gap -> gap.origin().file()).collect(Collectors.toSet());
        List<Finding> faults = new ArrayList<>();
        for (Resource file : workspace.files()) {
            Suppressions own = comments.get(file.file());
            if (own != null && !own.isEmpty()) {
                boolean sound = file.status() == Resource.Status.FRAGMENT
                        || file.problems().stream()
                                .noneMatch(problem -> Finding.of(problem, "").severity() == Severity.ERROR);
                faults.addAll(own.faults(
                        byFile.getOrDefault(file.file(), List.of()),
                        rule -> sound
                                && !unapplied.contains(file.file())
                                && selection.levelOf(rule, file.file()) != Level.OFF
                                && validator.sawEverything(rule)));
            }
        }
        return faults;
    }
}
