package aiprof.validators.rules.sparring;

import aiprof.model.partner.Term;
import aiprof.model.profile.partner.Partner;
import aiprof.model.workspace.Scope;
import aiprof.validators.rule.ProfileRule;
import aiprof.validators.rule.Reporter;

/** Reports a consideration whose condition no value of its input can meet. */
public final class ConsiderationNeverHolds extends ProfileRule<Partner> {
    public ConsiderationNeverHolds() {
        super("consideration-never-holds", Partner.class);
    }

    @Override
    protected void check(Partner partner, Scope scope, Reporter reporter) {
        partner.actions().stream()
                .flatMap(action -> action.considerations().stream())
                .forEach(consideration -> Term.of(consideration)
                        .filter(term -> term.add() != 0 && !term.canHold())
                        .ifPresent(term -> reporter.warning(
                                        consideration,
                                        "%s is never true, so this adds nothing to the score.",
                                        term.text())
                                .help(help(term))));
    }

    private static String help(Term term) {
        if (term.low() > term.high()) {
            return "All of its limits must be met at once. For either of two ranges, write two considerations.";
        }
        return term.input()
                + (term.input().isYesOrNo()
                        ? " is 1 for yes and 0 for no."
                        : " runs from 0 to " + term.input().highest() + ".");
    }
}
