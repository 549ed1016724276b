package aiprof.validators.rules.melee;

import aiprof.model.field.FieldNode;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.profile.melee.TechniqueBranch;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;
import aiprof.validators.rule.facts.AnalysedTechnique;
import aiprof.validators.rule.facts.TechniqueFlaw;

/** Without a damaging technique, nothing in {@code Attacks} has any weight. */
public final class NoDamagingTechnique extends ProfileRule<MeleeProfile> {
    @Override
    protected void check(MeleeProfile profile, ReferenceScope scope, FindingCollector collector) {
        FieldNode list = profile.node().child(TechniqueBranch.ATTACK.tag());
        // A flawed technique has its own finding, and fixing that may fix this too.
        boolean hopeless = AnalysedTechnique.of(profile, scope).stream()
                .filter(technique -> technique.branch() == TechniqueBranch.ATTACK)
                .allMatch(technique -> technique.flaw() == TechniqueFlaw.SWITCHED_OFF
                        || (technique.flaw() == TechniqueFlaw.NONE && !mayDamage(technique)));
        if (list.isPresent() && hopeless) {
            collector
                    .warning(
                            () -> list,
                            "%s has no technique in Attacks that can do damage. The AI walks up to its enemy and stands there, and does not even use the maneuvers in that list.",
                            profile)
                    .help("Add a technique with an Attack or a Throw, and a Weight above 0.");
        }
    }

    static boolean mayDamage(AnalysedTechnique technique) {
        return technique.flaw() == TechniqueFlaw.UNKNOWN
                || (technique.flaw() != TechniqueFlaw.SWITCHED_OFF
                        && technique.check().isDamaging());
    }
}
