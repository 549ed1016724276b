package aiprof.simulator.world.gun;

import aiprof.model.mechanics.moves.AnimationLibrary;
import aiprof.model.profile.game.AnimationType;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.assumption.Assumptions;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How long a fighter's animations outside melee last, where they were supplied. */
public record AnimationDurations(Map<AnimationType, Integer> supplied) {
    public static final AnimationDurations ASSUMED = new AnimationDurations(Map.of());

    public static AnimationDurations of(AnimationLibrary library) {
        Map<AnimationType, Integer> supplied = new EnumMap<>(AnimationType.class);
        for (AnimationType type : AnimationType.values()) {
            library.framesOfAny(type).ifPresent(frames -> supplied.put(type, frames));
        }
        return new AnimationDurations(supplied);
    }

    /** The animation's frames, or else the assumed ones. */
    public int frames(@Nullable AnimationType type, Assumption otherwise, Assumptions assumptions) {
        Integer frames = type == null ? null : supplied.get(type);
        return frames != null ? frames : assumptions.useWhole(otherwise);
    }
}
