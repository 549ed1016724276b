package aiprof.validators.rules.melee;

import aiprof.model.profile.melee.Branch;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.tree.Node;
import aiprof.model.workspace.Scope;
import aiprof.validators.facts.Flaw;
import aiprof.validators.facts.Plan;
import aiprof.validators.rule.ProfileRule;
import aiprof.validators.rule.Reporter;

/** Without a damaging technique, nothing in {@code Attacks} has any weight. */
public final class NoDamagingTechnique extends ProfileRule<MeleeProfile> {

    public NoDamagingTechnique() {
        super("no-damaging-technique", MeleeProfile.class);
    }

    @Override
    protected void check(MeleeProfile profile, Scope scope, Reporter reporter) {
        Node list = profile.node().child(Branch.ATTACK.tag());
        // A flawed technique has its own finding, and fixing that may fix this too.
        boolean hopeless = Plan.of(profile, scope).stream()
                .filter(plan -> plan.branch() == Branch.ATTACK)
                .allMatch(plan -> plan.flaw() == Flaw.SWITCHED_OFF || (plan.flaw() == Flaw.NONE && !mayDamage(plan)));
        if (list.isPresent() && hopeless) {
            reporter.warning(
                            () -> list,
                            "%s has no technique in Attacks that can do damage. The AI walks up to its enemy and stands there, and does not even use the maneuvers in that list.",
                            profile)
                    .help("Add a technique with an Attack or a Throw, and a Weight above 0.");
        }
    }

    static boolean mayDamage(Plan plan) {
        return plan.flaw() == Flaw.UNKNOWN
                || (plan.flaw() != Flaw.SWITCHED_OFF && plan.check().isDamaging());
    }
}
