package aiprof.validators.config;

import aiprof.model.source.Spelling;
import aiprof.model.source.Words;
import aiprof.validators.rules.Catalogue;
import java.util.Optional;

/** Checks the rule ids that users type. */
public final class RuleIds {
    private RuleIds() {}

    /** The error message for an unknown rule id; empty if the id is valid. */
    public static Optional<String> complaint(String id) {
        if (Catalogue.has(id)) {
            return Optional.empty();
        }
        String advice = Spelling.nearest(id, Catalogue.ids())
                .or(() -> Catalogue.ids().stream()
                        .filter(known -> !id.isEmpty() && known.contains(id))
                        .findFirst())
                .map(near -> "Did you mean '" + near + "'?")
                .orElse("'aiprof explain' lists the rules.");
        return Optional.of("There is no rule " + Words.quote(id) + ". " + advice);
    }
}
