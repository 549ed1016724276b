package aiprof.validators.rules.sparring;

import aiprof.model.field.ValueText;
import aiprof.model.partner.Scoring;
import aiprof.model.profile.partner.Partner;
import aiprof.model.profile.partner.PartnerAction;
import aiprof.model.source.Words;
import aiprof.model.workspace.Scope;
import aiprof.validators.rule.ProfileRule;
import aiprof.validators.rule.Reporter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** An action that cannot score above 0, or that an earlier one always beats. */
public final class ActionNeverRuns extends ProfileRule<Partner> {
    public ActionNeverRuns() {
        super("action-never-runs", Partner.class);
    }

    @Override
    protected void check(Partner partner, Scope scope, Reporter reporter) {
        List<PartnerAction> certain = new ArrayList<>();
        for (PartnerAction action : partner.actions()) {
            Scoring.of(action).ifPresent(scoring -> {
                Optional<PartnerAction> earlier = certain.stream()
                        .filter(other -> other.type().constant().orElseThrow().covers(scoring.type()))
                        .findFirst();
                if (scoring.highest() <= 0) {
                    reporter.error(
                                    action.type(),
                                    "The action %s never runs: its best score is %s, and it needs more than 0.",
                                    Words.quote(action.label()),
                                    ValueText.of((float) scoring.highest()))
                            .help(
                                    action.considerations().isEmpty()
                                            ? "Raise its Score."
                                            : "Raise its Score, or change its considerations. One without an Add takes 1 off while it holds.");
                } else if (earlier.isPresent()) {
                    reporter.error(
                                    action.type(),
                                    "The action %s never runs: whenever it is possible, so is %s, which comes first and always scores above 0.",
                                    Words.quote(action.label()),
                                    Words.quote(earlier.get().label()))
                            .alsoAt(earlier.get().type(), "this runs instead")
                            .help("Move it up, or give the earlier action a consideration that can rule it out.");
                } else if (scoring.lowest() > 0) {
                    certain.add(action);
                }
            });
        }
    }
}
