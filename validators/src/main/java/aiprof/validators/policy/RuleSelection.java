package aiprof.validators.policy;

import aiprof.model.source.EnglishWords;
import aiprof.model.source.SourceFile;
import aiprof.model.source.SpellingSuggester;
import aiprof.model.source.UsageException;
import aiprof.validators.rules.RuleCatalog;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which rules are reported, and at what severity. The command line overrides {@code aiprof.toml}. */
public final class RuleSelection {

    /** In {@code --select}, stands for all rules that would run without that option. */
    private static final String ALL = "all";

    private final Project project;
    private final Set<String> selected;
    private final Set<String> ignored;

    public RuleSelection(Project project, List<String> selected, List<String> ignored) {
        this.project = project;
        this.selected = known(selected.stream().filter(id -> !id.equals(ALL)), "--select");
        this.ignored = known(ignored.stream(), "--ignore");
        if (selected.isEmpty() || selected.contains(ALL)) {
            this.selected.add(ALL);
        }
    }

    /** Whether the command line lets a rule run at all. */
    public boolean allows(String rule) {
        return !ignored.contains(rule) && (selected.contains(ALL) || selected.contains(rule));
    }

    public RuleLevel levelOf(String rule, SourceFile file) {
        if (!allows(rule)) {
            return RuleLevel.OFF;
        }
        RuleLevel level = project.levelOf(rule, file).orElse(RuleLevel.ON);
        return level == RuleLevel.OFF && selected.contains(rule) ? RuleLevel.ON : level;
    }

    /** Whether a rule was asked for by its id: on the command line, or in the table of rules for all files. */
    public boolean requests(String rule) {
        return selected.contains(rule) || project.turnsOn(rule);
    }

    private static Set<String> known(Stream<String> ids, String option) {
        Set<String> known = ids.map(String::strip).collect(Collectors.toCollection(HashSet::new));
        for (String id : known) {
            complaintAbout(id).ifPresent(complaint -> {
                throw new UsageException(option + ": " + complaint);
            });
        }
        return known;
    }

    /** The error message for an unknown rule id; empty if the id is valid. */
    static Optional<String> complaintAbout(String id) {
        if (RuleCatalog.has(id)) {
            return Optional.empty();
        }
        String advice = SpellingSuggester.longerOrNearest(id, RuleCatalog.ids())
                .map(EnglishWords::quote)
                .map(SpellingSuggester::didYouMean)
                .orElse("'aiprof explain' lists the rules.");
        return Optional.of("There is no rule " + EnglishWords.quote(id) + ". " + advice);
    }
}
