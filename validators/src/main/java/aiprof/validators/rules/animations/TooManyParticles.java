package aiprof.validators.rules.animations;

import aiprof.model.field.FieldNode;
import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.profile.ProfileKind;
import aiprof.model.profile.animation.Animation;
import aiprof.model.profile.animation.AnimationParticle;
import aiprof.model.profile.character.CharacterClass;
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
        if (particles.size() > LIMIT && !isSpared(animation, scope)) {
            collector
                    .crash(
                            particles.get(LIMIT),
                            "%s has %s particles, and a character has room for 16. The 17th overruns that table when the animation starts, which can crash the game.",
                            animation,
                            particles.size())
                    .help("Delete %s.", EnglishWords.count(particles.size() - (long) LIMIT, "particle"));
        }
    }

    /** Whether only classes with no particle table are known to play it. A throw's victim can be of any class. */
    private static boolean isSpared(Animation animation, ReferenceScope scope) {
        if (!scope.workspace().hasBase()
                || animation.node().child("Lookup").child("Type").text().contains("Thrown")) {
            return false;
        }
        boolean played = false;
        for (String name : scope.names(ProfileKind.ONCC)) {
            CharacterClass character =
                    scope.named(CharacterClass.class, name).found().orElse(null);
            if (character == null) {
                return false;
            }
            AnimationLibrary library = AnimationLibrary.of(character, scope);
            boolean plays = library.withParticle(particle -> true)
                    .anyMatch(other ->
                            other.node().resource().equals(animation.node().resource()));
            boolean lacksTable =
                    character.particles().isKnown() && character.particles().isEmpty();
            if (!lacksTable && (plays || !library.isComplete())) {
                return false;
            }
            played |= plays;
        }
        return played;
    }
}
