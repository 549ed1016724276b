package aiprof.model.describe;

import aiprof.model.field.ValueText;
import aiprof.model.partner.Term;
import aiprof.model.profile.partner.Partner;
import aiprof.model.profile.partner.PartnerAction;
import java.util.stream.Collectors;

/** A sparring partner's actions, in order of priority. */
final class PartnerDescription {
    private PartnerDescription() {}

    static Section actions(Partner partner) {
        Section actions = Section.table(
                "Actions: the first that is possible and scores above 0 runs",
                "Action",
                "Does",
                "Score",
                "Considerations");
        for (PartnerAction action : partner.actions()) {
            actions.row(
                    action.label(),
                    Phrases.plain(action.type()),
                    Phrases.plain(action.score()),
                    action.considerations().stream()
                            .map(consideration -> Term.of(consideration)
                                    .map(PartnerDescription::phrase)
                                    .orElse(Phrases.UNKNOWN))
                            .collect(Collectors.joining("; ")));
        }
        return actions;
    }

    private static String phrase(Term term) {
        return (term.add() > 0 ? "+" : "") + ValueText.of((float) term.add()) + " for " + term.text();
    }
}
