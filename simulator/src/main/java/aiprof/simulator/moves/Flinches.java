package aiprof.simulator.moves;

import aiprof.model.game.AnimationState;
import aiprof.model.game.AnimationType;
import aiprof.model.moves.AnimationLibrary;
import aiprof.model.moves.Stance;
import aiprof.simulator.assumed.Assumptions;
import aiprof.simulator.core.Clip;
import aiprof.simulator.core.Physique;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The animations that a fighter plays when a blow makes it flinch or fall. */
public final class Flinches {
    private static final String BEHIND = "Behind";
    private static final Set<AnimationType> KNOCKDOWNS = typesStartingWith("Knockdown", "Blownup");
    private static final Set<AnimationType> REACTIONS = typesStartingWith("Knockdown", "Blownup", "Hit", "Stagger");

    private final Map<AnimationType, Clip> fromAhead = new EnumMap<>(AnimationType.class);
    private final Map<AnimationType, Clip> fromBehind = new EnumMap<>(AnimationType.class);
    private final Optional<Clip> crouchingFlinch;
    private final Optional<Clip> crouchingFall;
    private final Physique.Movements assumed;

    Flinches(AnimationLibrary library, Assumptions assumptions) {
        assumed = Physique.Movements.assumed(assumptions);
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

    public Clip clipFor(AnimationType hitType, boolean behind, boolean crouching) {
        boolean falls = knocksDown(hitType);
        Optional<Clip> crouched = falls ? crouchingFall : crouchingFlinch;
        if (crouching && !behind && crouched.isPresent()) {
            return crouched.get();
        }
        return (behind ? fromBehind : fromAhead).getOrDefault(hitType, falls ? assumed.knockdown() : assumed.flinch());
    }

    private static Optional<Clip> clip(
            AnimationLibrary library, AnimationType type, AnimationState from, Assumptions assumptions) {
        return Clips.find(library, type, from, knocksDown(type) ? Stance.PRONE : Stance.STAND, assumptions);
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
