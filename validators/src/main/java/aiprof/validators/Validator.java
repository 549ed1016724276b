package aiprof.validators;

import aiprof.model.resource.Resource;
import aiprof.model.source.NotChecked;
import aiprof.model.workspace.Workspace;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.Report;
import aiprof.validators.rule.Reporter;
import aiprof.validators.rule.Rule;
import aiprof.validators.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Checks a workspace with every rule. */
public final class Validator {
    private Validator() {}

    public static Report check(Workspace workspace) {
        List<Finding> findings = new ArrayList<>();
        List<NotChecked> notChecked = new ArrayList<>();
        List<Resource> resources = workspace.resources();
        for (Resource resource : resources) {
            resource.problems().forEach(problem -> findings.add(Finding.of(problem, resource.name())));
        }
        for (Reporter reporter :
                Rules.all().parallelStream().map(rule -> run(rule, workspace)).toList()) {
            findings.addAll(reporter.findings());
            notChecked.addAll(reporter.notChecked());
        }
        findings.sort(Finding.BY_PLACE);
        long checked =
                resources.stream().filter(resource -> !resource.isPassedOver()).count();
        long otherKinds = resources.stream()
                .filter(resource -> resource.status() == Resource.Status.OTHER_KIND)
                .count();
        return new Report(findings, notChecked, (int) checked, (int) otherKinds, Map.of());
    }

    private static Reporter run(Rule rule, Workspace workspace) {
        Reporter reporter = new Reporter(rule.id());
        rule.check(workspace, reporter);
        return reporter;
    }
}
