package aiprof.validators.rules.sparring;

import aiprof.model.mechanics.fighter.PartnerActionScoring;
import aiprof.model.profile.partner.PartnerAction;
import aiprof.model.profile.partner.SparringPartner;
import aiprof.model.source.EnglishWords;
import aiprof.model.source.NumberText;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An action that cannot score above 0, or that an earlier one always beats. */
public final class ActionNeverRuns extends ProfileRule<SparringPartner> {
    @Override
    protected void check(SparringPartner partner, ReferenceScope scope, FindingCollector collector) {
        List<PartnerAction> certain = new ArrayList<>();
        for (PartnerAction action : partner.actions()) {
            PartnerActionScoring.of(action).ifPresent(scoring -> {
                Optional<PartnerAction> earlier = certain.stream()
                        .filter(other -> other.type().constant().orElseThrow().covers(scoring.type()))
                        .findFirst();
                if (scoring.highest() <= 0) {
                    collector
                            .error(
                                    action.type(),
                                    "The action %s never runs: its best score is %s, and it needs more than 0.",
                                    EnglishWords.quote(action.label()),
                                    NumberText.exact(scoring.highest()))
                            .help(
                                    action.considerations().isEmpty()
                                            ? "Raise its Score."
                                            : "Raise its Score, or change its considerations. One without an Add takes 1 off while it holds.");
                } else if (earlier.isPresent()) {
                    collector
                            .error(
                                    action.type(),
                                    "The action %s never runs: whenever it is possible, so is %s, which comes first and always scores above 0.",
                                    EnglishWords.quote(action.label()),
                                    EnglishWords.quote(earlier.get().label()))
                            .alsoAt(earlier.get().type(), "this runs instead")
                            .help("Move it up, or give the earlier action a consideration that can rule it out.");
                } else if (scoring.lowest() > 0) {
                    certain.add(action);
                }
            });
        }
    }
}
