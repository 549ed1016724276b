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

    public KnockdownStaggers() {
        super("knockdown-staggers");
    }

    @Override
    protected void check(Animation animation, ReferenceScope scope, FindingCollector findingCollector) {
        for (AnimationAttack animationAttack : AttackGeometry.damagingBlows(animation)) {
            String type = animationAttack.hitType().toString();
            if (animationAttack.hitLength().isAbove(LONGEST_FLINCH)
                    && (type.startsWith("Knockdown") || type.startsWith("Blownup"))) {
                findingCollector
                        .warning(
                                animationAttack.hitLength(),
                                "HitLength %s is above 20, so the victim only staggers, although HitType is %s.",
                                animationAttack.hitLength(),
                                type)
                        .alsoAt(animationAttack.hitType(), "never played")
                        .help("Write 20 or less to knock it down.")
                        .unsafeFix(animationAttack.hitLength(), "20");
            }
        }
    }
}
