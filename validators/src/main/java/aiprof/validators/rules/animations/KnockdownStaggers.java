package aiprof.validators.rules.animations;

import aiprof.model.moves.AttackGeometry;
import aiprof.model.profile.animation.Animation;
import aiprof.model.profile.animation.Blow;
import aiprof.model.workspace.Scope;
import aiprof.validators.rule.AttackRule;
import aiprof.validators.rule.Reporter;

/** Reports a hit stun so long that it turns every hit reaction into a stagger. */
public final class KnockdownStaggers extends AttackRule {
    private static final int LONGEST_FLINCH = 20;

    public KnockdownStaggers() {
        super("knockdown-staggers");
    }

    @Override
    protected void check(Animation animation, Scope scope, Reporter reporter) {
        for (Blow blow : AttackGeometry.damagingBlows(animation)) {
            String type = blow.hitType().toString();
            if (blow.hitLength().isAbove(LONGEST_FLINCH)
                    && (type.startsWith("Knockdown") || type.startsWith("Blownup"))) {
                reporter.warning(
                                blow.hitLength(),
                                "HitLength %s is above 20, so the victim only staggers, although HitType is %s.",
                                blow.hitLength(),
                                type)
                        .alsoAt(blow.hitType(), "never played")
                        .help("Write 20 or less to knock it down.")
                        .unsafeFix(blow.hitLength(), "20");
            }
        }
    }
}
