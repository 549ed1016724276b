package aiprof.validators;

import aiprof.model.resource.Resource;
import aiprof.model.source.NotChecked;
import aiprof.model.workspace.Workspace;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.Report;
import aiprof.validators.rule.Reporter;
import aiprof.validators.rule.Rule;
import aiprof.validators.rules.Rules;
import aiprof.validators.rules.packages.PatchBlame;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Checks a workspace with the rules. It hides nothing that they find. */
public final class Validator {
    private final List<Rule> rules;
    private final Predicate<String> requested;
    private Set<String> incomplete = Set.of();

    /** Both tests are of ids: which rules to run, and which of them the user asked for by name. */
    public Validator(Predicate<String> runs, Predicate<String> requested) {
        this.rules = Rules.all().stream().filter(rule -> runs.test(rule.id())).toList();
        this.requested = requested;
    }

    /** Every reader's problem, and every rule's findings. */
    public static Report check(Workspace workspace) {
        return new Validator(rule -> true, rule -> false).report(workspace);
    }

    public Report report(Workspace workspace) {
        List<Reporter> reporters = run(workspace);
        incomplete = reporters.stream()
                .filter(reporter -> !reporter.notChecked().isEmpty())
                .map(Reporter::rule)
                .collect(Collectors.toSet());
        List<Finding> findings = new ArrayList<>(
                PatchBlame.check(workspace, each -> each.equals(workspace) ? findingsOf(reporters) : findings(each)));
        List<NotChecked> notChecked = new ArrayList<>(workspace.notChecked());
        reporters.forEach(reporter -> notChecked.addAll(reporter.notChecked()));
        int checked = 0;
        int otherKinds = 0;
        for (Resource file : workspace.files()) {
            file.problems().forEach(problem -> findings.add(Finding.of(problem, file.name())));
            checked += file.isPassedOver() ? 0 : 1;
            otherKinds += file.status() == Resource.Status.OTHER_KIND ? 1 : 0;
        }
        findings.sort(Finding.BY_PLACE);
        return new Report(findings, notChecked, checked, otherKinds, Map.of());
    }

    /** What the rules find, without the readers' problems. */
    public List<Finding> findings(Workspace workspace) {
        return findingsOf(run(workspace));
    }

    /** Whether a rule had all the data that it needed for the last report. */
    public boolean sawEverything(String rule) {
        return !incomplete.contains(rule);
    }

    private List<Reporter> run(Workspace workspace) {
        return rules.parallelStream().map(rule -> run(rule, workspace)).toList();
    }

    private Reporter run(Rule rule, Workspace workspace) {
        Reporter reporter = new Reporter(rule.id(), requested.test(rule.id()));
        rule.check(workspace, reporter);
        return reporter;
    }

    private static List<Finding> findingsOf(List<Reporter> reporters) {
        return reporters.stream()
                .flatMap(reporter -> reporter.findings().stream())
                .toList();
    }
}
