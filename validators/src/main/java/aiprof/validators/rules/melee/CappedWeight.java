package aiprof.validators.rules.melee;

import aiprof.model.game.ManeuverType;
import aiprof.model.moves.MoveSpec;
import aiprof.model.moves.Stance;
import aiprof.model.profile.melee.Branch;
import aiprof.model.profile.melee.MeleeProfile;
import aiprof.model.value.IntValue;
import aiprof.model.workspace.Scope;
import aiprof.validators.facts.Plan;
import aiprof.validators.rule.ProfileRule;
import aiprof.validators.rule.Reporter;
import java.util.List;

/** In {@code Attacks}, a non-damaging technique's weight is capped at the largest damaging weight. */
public final class CappedWeight extends ProfileRule<MeleeProfile> {

    public CappedWeight() {
        super("capped-weight", MeleeProfile.class);
    }

    @Override
    protected void check(MeleeProfile profile, Scope scope, Reporter reporter) {
        List<Plan> attacks = Plan.of(profile, scope).stream()
                .filter(plan -> plan.branch() == Branch.ATTACK)
                .toList();
        double cap = attacks.stream()
                .filter(NoDamagingTechnique::mayDamage)
                .mapToDouble(plan -> plan.technique().weight().orNaN())
                .max()
                .orElse(Double.NaN);
        for (Plan plan : attacks) {
            IntValue weight = plan.technique().weight();
            if (plan.isSoundAttack()
                    && !plan.check().isDamaging()
                    && plan.firstIndex(CappedWeight::liftsCap).isEmpty()
                    && weight.isAbove(cap)) {
                reporter.note(
                                weight,
                                "Technique %s does no damage, so the game cuts its weight to that of the best damaging technique. Weight %s is above all of those, which have at most %s.",
                                plan.technique(),
                                weight,
                                cap)
                        .help("To see it more often, add a second technique like it.");
            }
        }
    }

    private static boolean liftsCap(MoveSpec move) {
        return move.type() == ManeuverType.BarabasWave || move.before() == Stance.PRONE;
    }
}
