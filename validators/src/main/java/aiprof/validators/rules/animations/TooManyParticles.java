package aiprof.validators.rules.animations;

import aiprof.model.field.FieldNode;
import aiprof.model.profile.animation.Animation;
import aiprof.model.profile.animation.AnimationParticle;
import aiprof.model.source.EnglishWords;
import aiprof.model.workspace.ReferenceScope;
import aiprof.validators.rule.FindingCollector;
import aiprof.validators.rule.ProfileRule;
import java.util.List;

/** Reports an animation that starts more particles than a character can track. */
public final class TooManyParticles extends ProfileRule<Animation> {
    private static final int LIMIT = 16;

    @Override
    public boolean concerns(FieldNode root) {
        return root.child("Particles").children().size() > LIMIT;
    }

    @Override
    protected void check(Animation animation, ReferenceScope scope, FindingCollector collector) {
        List<AnimationParticle> particles = animation.particles();
        if (particles.size() > LIMIT) {
            collector
                    .crash(
                            particles.get(LIMIT),
                            "%s has %s particles, and a character has room for 16. The 17th overruns that table when the animation starts, which can crash the game.",
                            animation,
                            particles.size())
                    .help("Delete %s.", EnglishWords.count(particles.size() - (long) LIMIT, "particle"));
        }
    }
}
