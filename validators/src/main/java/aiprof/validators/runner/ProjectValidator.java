package aiprof.validators.runner;

import aiprof.model.profile.Resource;
import aiprof.model.source.NotCheckedItem;
import aiprof.model.source.SourceFile;
import aiprof.model.workspace.Workspace;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.FindingHiddenReason;
import aiprof.validators.finding.Severity;
import aiprof.validators.finding.ValidationReport;
import aiprof.validators.policy.RuleLevel;
import aiprof.validators.policy.RuleSelection;
import aiprof.validators.policy.SuppressionComments;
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
public final class ProjectValidator {
    private final RuleSelection selection;
    private final boolean showInherited;
    private final Validator validator;
    private final InheritedFindingDetector inheritedFindings;
    private Map<SourceFile, SuppressionComments> comments = Map.of();

    public ProjectValidator(RuleSelection selection, boolean showInherited) {
        this.selection = selection;
        this.showInherited = showInherited;
        this.validator = new Validator(selection::allows, selection::requests);
        this.inheritedFindings = new InheritedFindingDetector(selection);
    }

    public ValidationReport check(Workspace workspace) {
        ValidationReport all = validator.report(workspace);
        Predicate<Finding> inherited =
                showInherited ? finding -> false : inheritedFindings.in(workspace, all.findings());
        readComments(workspace);
        List<Finding> findings = new ArrayList<>(all.findings());
        findings.addAll(faultsOfComments(workspace, all.findings()));
        ValidationReport wanted = all.with(findings.stream()
                        .filter(finding -> levelOf(finding) != RuleLevel.OFF)
                        .toList())
                .hiding(FindingHiddenReason.SUPPRESSED, this::isSilenced)
                .hiding(FindingHiddenReason.INHERITED, inherited);
        return wanted.with(wanted.findings().stream()
                .map(finding -> levelOf(finding).grade(finding))
                .toList());
    }

    /** Lists unreadable files as not checked, even if their finding is turned off or in the baseline. */
    public static ValidationReport withUnreadFiles(ValidationReport report, Workspace workspace) {
        Set<SourceFile> reported = report.findings().stream()
                .map(finding -> finding.origin().file())
                .collect(Collectors.toSet());
        List<NotCheckedItem> gaps = new ArrayList<>(report.notChecked());
        for (Resource file : workspace.files()) {
            if (file.status() == Resource.Status.UNREADABLE
                    && !file.problems().isEmpty()
                    && !reported.contains(file.file())) {
                gaps.add(new NotCheckedItem(file.problems().get(0).origin(), "The file could not be read."));
            }
        }
        return new ValidationReport(report.findings(), gaps, report.files(), report.passedOver(), report.hidden());
    }

    private RuleLevel levelOf(Finding finding) {
        return selection.levelOf(finding.rule(), finding.origin().file());
    }

    private boolean isSilenced(Finding finding) {
        SuppressionComments own = comments.get(finding.origin().file());
        return own != null && own.silence(finding);
    }

    private void readComments(Workspace workspace) {
        Map<SourceFile, SuppressionComments> known = comments;
        Map<SourceFile, SuppressionComments> current = new ConcurrentHashMap<>();
        workspace.files().parallelStream().filter(file -> !file.isPassedOver()).forEach(file -> {
            SuppressionComments own = known.get(file.file());
            current.put(file.file(), own != null ? own : SuppressionComments.in(file));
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
            SuppressionComments own = comments.get(file.file());
            if (own != null && !own.isEmpty()) {
                boolean sound = file.status() == Resource.Status.FRAGMENT
                        || file.problems().stream()
                                .noneMatch(problem -> Finding.of(problem, "").severity() == Severity.ERROR);
                faults.addAll(own.faults(
                        byFile.getOrDefault(file.file(), List.of()),
                        rule -> sound
                                && !unapplied.contains(file.file())
                                && selection.levelOf(rule, file.file()) != RuleLevel.OFF
                                && validator.sawEverything(rule)));
            }
        }
        return faults;
    }
}
