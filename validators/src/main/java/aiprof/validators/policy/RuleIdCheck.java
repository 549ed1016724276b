package aiprof.validators.policy;

import aiprof.model.source.EnglishWords;
import aiprof.model.source.SpellingSuggester;
import aiprof.validators.rules.RuleCatalog;
import java.util.Optional;

/** Checks the rule ids that users type. */
final class RuleIdCheck {
    private RuleIdCheck() {}

    /** The error message for an unknown rule id; empty if the id is valid. */
    public static Optional<String> complaint(String id) {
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
