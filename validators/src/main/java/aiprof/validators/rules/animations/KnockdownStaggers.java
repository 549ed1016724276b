package aiprof.validators.rules.animations;

import aiprof.model.mechanics.moves.AttackGeometry;
import aiprof.model.profile.animation.Animation;
import aiprof.model.profile.animation.AnimationAttack;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.AttackRule;
import aiprof.validators.rule.FindingCollector;

/** Reports a hit stun so long that it turns every hit reaction into a stagger. */
public final class KnockdownStaggers extends AttackRule {
    private static final int LONGEST_FLINCH = 20;

    @Override
    protected void check(Animation animation, ReferenceScope scope, FindingCollector collector) {
        for (AnimationAttack attack : AttackGeometry.damagingBlows(animation)) {
            String type = attack.hitType().toString();
            if (attack.hitLength().isAbove(LONGEST_FLINCH)
                    && (type.startsWith("Knockdown") || type.startsWith("Blownup"))) {
                collector
                        .warning(
                                attack.hitLength(),
                                "HitLength %s is above 20, so the victim only staggers, although HitType is %s.",
                                attack.hitLength(),
                                type)
                        .alsoAt(attack.hitType(), "never played")
                        .help("Write 20 or less to knock it down.")
                        .unsafeFix(attack.hitLength(), "20");
            }
        }
    }
}
