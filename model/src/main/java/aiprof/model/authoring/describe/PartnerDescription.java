package aiprof.model.authoring.describe;

import aiprof.model.mechanics.fighter.ConsiderationTerm;
import aiprof.model.profile.partner.PartnerAction;
import aiprof.model.profile.partner.SparringPartner;
import aiprof.model.source.NumberText;
import java.util.stream.Collectors;

/** A sparring partner's actions, in order of priority. */
final class PartnerDescription {
    private PartnerDescription() {}

    static DescriptionSection actions(SparringPartner partner) {
        DescriptionSection actions = DescriptionSection.table(
                "Actions: the first that is possible and scores above 0 runs",
                "Action",
                "Does",
                "Score",
                "Considerations");
        for (PartnerAction action : partner.actions()) {
            actions.row(
                    action.label(),
                    ValuePhrases.plain(action.type()),
                    ValuePhrases.plain(action.score()),
                    action.considerations().stream()
                            .map(consideration -> ConsiderationTerm.of(consideration)
                                    .map(PartnerDescription::phrase)
                                    .orElse(ValuePhrases.UNKNOWN))
                            .collect(Collectors.joining("; ")));
        }
        return actions;
    }

    private static String phrase(ConsiderationTerm term) {
        return (term.add() > 0 ? "+" : "") + NumberText.exact(term.add()) + " for " + term.text();
    }
}
