package aiprof.validators.runner;

import aiprof.model.field.Profile;
import aiprof.model.profile.Resource;
import aiprof.model.source.NotCheckedItem;
import aiprof.model.workspace.ReferenceScope;
import aiprof.model.workspace.Workspace;
import aiprof.validators.finding.Finding;
import aiprof.validators.finding.ValidationReport;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;
import aiprof.validators.rule.Rule;
import aiprof.validators.rules.RuleRegistry;
import aiprof.validators.rules.packages.BaseProfileBreakageFinder;
import aiprof.validators.rules.packages.PatchedFindingLocator;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/** Runs the rules on a workspace, hiding no findings, and caches results for later checks. */
public final class Validator {
    private final List<Rule> rules;
    private final Predicate<String> requested;
    private final IncrementalRuleRunner remembered;
    private final BaseProfileBreakageFinder gameProfiles = new BaseProfileBreakageFinder(this::findings);
    private boolean lackedData;

    /** Both predicates take a rule id: whether to run the rule, and whether the user selected it by name. */
    public Validator(Predicate<String> runs, Predicate<String> requested) {
        this.rules =
                RuleRegistry.all().stream().filter(rule -> runs.test(rule.id())).toList();
        this.requested = requested;
        this.remembered = new IncrementalRuleRunner(rules, this::reporter);
    }

    /** Reports all problems found while reading the files, and the findings of all rules. */
    public static ValidationReport check(Workspace workspace) {
        return new Validator(rule -> true, rule -> false).report(workspace);
    }

    /** Runs the single-profile rules on these profiles, which may be copies outside any workspace. */
    public static List<Finding> checkProfiles(Map<Profile, ReferenceScope> profiles) {
        List<Finding> findings = new ArrayList<>();
        for (Rule rule : RuleRegistry.all()) {
            if (rule instanceof ProfileRule<?> profileRule) {
                FindingCollector collector = new FindingCollector(rule.id());
                profiles.forEach((profile, scope) -> profileRule.checkIfOwn(profile, scope, collector));
                findings.addAll(collector.findings());
            }
        }
        return findings;
    }

    public ValidationReport report(Workspace workspace) {
        List<FindingCollector> collectors = run(workspace, remembered);

        List<Finding> findings = new ArrayList<>(PatchedFindingLocator.check(
                workspace, each -> each.equals(workspace) ? findingsOf(collectors) : findings(each)));
        findings.addAll(gameProfiles.in(workspace, findingsOf(collectors)));
        List<NotCheckedItem> notChecked = new ArrayList<>(workspace.notChecked());
        collectors.forEach(collector -> notChecked.addAll(collector.notChecked()));
        lackedData = !notChecked.isEmpty();
        int checked = 0;
        int otherKinds = 0;
        for (Resource file : workspace.files()) {
            file.problems().forEach(problem -> findings.add(Finding.of(problem, file.name())));
            checked += file.isPassedOver() ? 0 : 1;
            otherKinds += file.status() == Resource.Status.OTHER_KIND ? 1 : 0;
        }
        findings.sort(Finding.BY_PLACE);
        return new ValidationReport(findings, notChecked, checked, otherKinds, Map.of());
    }

    /** The rules' findings, without the problems found while reading the files. */
    public List<Finding> findings(Workspace workspace) {
        return findingsOf(run(workspace, new IncrementalRuleRunner(rules, this::reporter)));
    }

    /** Whether a rule surely had all the data that it needed for the last report. */
    public boolean sawEverything(String rule) {
        return !lackedData
                || remembered.isLocal(rule)
                || rules.stream().noneMatch(known -> known.id().equals(rule));
    }

    private List<FindingCollector> run(Workspace workspace, IncrementalRuleRunner profiles) {
        Map<String, FindingCollector> byRule = new LinkedHashMap<>();
        rules.forEach(rule -> byRule.put(rule.id(), reporter(rule)));
        profiles.run(workspace)
                .forEach(part -> Objects.requireNonNull(byRule.get(part.rule())).addAll(part));
        rules.stream().filter(rule -> !(rule instanceof ProfileRule)).toList().parallelStream()
                .forEach(rule -> rule.check(workspace, Objects.requireNonNull(byRule.get(rule.id()))));
        return List.copyOf(byRule.values());
    }

    private FindingCollector reporter(Rule rule) {
        return new FindingCollector(rule.id(), requested.test(rule.id()));
    }

    private static List<Finding> findingsOf(List<FindingCollector> collectors) {
        return collectors.stream()
                .flatMap(collector -> collector.findings().stream())
                .toList();
    }
}
