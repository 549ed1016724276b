package aiprof.validators.rules.sparring;

import aiprof.model.mechanics.fighter.CompiledConsideration;
import aiprof.model.profile.partner.SparringPartner;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;

/** Reports a consideration whose condition no value of its input can meet. */
public final class ConsiderationNeverHolds extends ProfileRule<SparringPartner> {
    @Override
    protected void check(SparringPartner partner, ReferenceScope scope, FindingCollector collector) {
        partner.actions().stream()
                .flatMap(action -> action.considerations().stream())
                .forEach(consideration -> CompiledConsideration.of(consideration)
                        .filter(term -> term.add() != 0 && !term.canHold())
                        .ifPresent(term -> collector
                                .warning(
                                        consideration,
                                        "%s is never true, so this adds nothing to the score.",
                                        term.text())
                                .help(help(term))));
    }

    private static String help(CompiledConsideration term) {
        if (term.low() > term.high()) {
            return "All of its limits must be met at once. For either of two ranges, write two considerations.";
        }
        return term.input()
                + (term.input().isYesOrNo()
                        ? " is 1 for yes and 0 for no."
                        : " runs from 0 to " + term.input().highest() + ".");
    }
}
