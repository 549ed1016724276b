package aiprof.simulator.world.moves;

import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.mechanics.moves.Stance;
import aiprof.model.profile.game.AnimationState;
import aiprof.model.profile.game.AnimationType;
import aiprof.simulator.world.AnimationClip;
import aiprof.simulator.world.BodySpec;
import aiprof.simulator.world.assumption.Assumptions;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The animations that a fighter plays when a blow makes it flinch or fall. */
final class FlinchAnimations {
    private static final String BEHIND = "Behind";
    private static final Set<AnimationType> KNOCKDOWNS = typesStartingWith("Knockdown", "Blownup");
    private static final Set<AnimationType> REACTIONS = typesStartingWith("Knockdown", "Blownup", "Hit", "Stagger");

    private final Map<AnimationType, AnimationClip> fromAhead = new EnumMap<>(AnimationType.class);
    private final Map<AnimationType, AnimationClip> fromBehind = new EnumMap<>(AnimationType.class);
    private final Optional<AnimationClip> crouchingFlinch;
    private final Optional<AnimationClip> crouchingFall;
    private final BodySpec.Movements assumed;

    FlinchAnimations(AnimationLibrary library, Assumptions assumptions) {
        assumed = BodySpec.Movements.assumed(assumptions);
        for (AnimationType type : REACTIONS) {
            clip(library, type, AnimationState.Standing, assumptions).ifPresent(clip -> {
                fromAhead.put(type, clip);
                if (type.name().endsWith(BEHIND)) {
                    fromBehind.put(AnimationType.valueOf(type.name().replace(BEHIND, "")), clip);
                }
            });
        }
        crouchingFlinch = clip(library, AnimationType.HitCrouch, AnimationState.Crouch, assumptions);
        crouchingFall = clip(library, AnimationType.KnockdownCrouch, AnimationState.Crouch, assumptions);
    }

    static boolean knocksDown(AnimationType hitType) {
        return KNOCKDOWNS.contains(hitType);
    }

    AnimationClip clipFor(AnimationType hitType, boolean behind, boolean crouching) {
        boolean falls = knocksDown(hitType);
        Optional<AnimationClip> crouched = falls ? crouchingFall : crouchingFlinch;
        if (crouching && !behind && crouched.isPresent()) {
            return crouched.get();
        }
        return (behind ? fromBehind : fromAhead).getOrDefault(hitType, falls ? assumed.knockdown() : assumed.flinch());
    }

    private static Optional<AnimationClip> clip(
            AnimationLibrary library, AnimationType type, AnimationState from, Assumptions assumptions) {
        return AnimationClipCompiler.find(
                library, type, from, knocksDown(type) ? Stance.PRONE : Stance.STAND, assumptions);
    }

    private static Set<AnimationType> typesStartingWith(String... prefixes) {
        Set<AnimationType> types = EnumSet.noneOf(AnimationType.class);
        for (AnimationType type : AnimationType.values()) {
            for (String prefix : prefixes) {
                if (type.name().startsWith(prefix)) {
                    types.add(type);
                }
            }
        }
        return types;
    }
}
