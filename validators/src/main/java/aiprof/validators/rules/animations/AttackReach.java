package aiprof.validators.rules.animations;

import aiprof.model.mechanics.moves.AttackGeometry;
import aiprof.model.mechanics.moves.Stance;
import aiprof.model.mechanics.moves.StanceTransitions;
import aiprof.model.profile.animation.Animation;
import aiprof.model.profile.game.AnimationFlag;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.AttackRule;
import aiprof.validators.rule.FindingCollector;

/** Reports an attack ring so small that an AI never predicts a hit. */
public final class AttackReach extends AttackRule {
    @Override
    protected void check(Animation animation, ReferenceScope scope, FindingCollector collector) {
        boolean thrown = animation.flags().has(AnimationFlag.ThrowSource)
                || animation.flags().has(AnimationFlag.ThrowTarget);
        boolean airborne = animation
                .lookup()
                .fromState()
                .constant()
                .flatMap(StanceTransitions::of)
                .filter(Stance::isJumping)
                .isPresent();
        double reach = thrown || airborne
                ? Double.NaN
                : AttackGeometry.of(animation).map(AttackGeometry::reach).orElse(Double.NaN);
        if (reach <= AttackGeometry.PLANNING_MARGIN) {
            String effect = reach <= 0
                    ? "No AI ever chooses this attack, or notices it coming"
                    : "An AI takes 3 off that when it plans, so it never chooses this attack";
            collector
                    .error(animation.attackRing(), "The AttackRing reaches only %s units. %s.", reach, effect)
                    .help(
                            "Write the reach from the starting position in each direction, or let OniSplit compute it from an Import.");
        }
    }
}
