package aiprof.simulator.gun;

import aiprof.model.game.AnimationType;
import aiprof.model.moves.AnimationLibrary;
import aiprof.simulator.assumed.Assumption;
import aiprof.simulator.assumed.Assumptions;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How long a fighter's animations outside melee last, where they were supplied. */
public record Timings(Map<AnimationType, Integer> supplied) {
    public static final Timings ASSUMED = new Timings(Map.of());

    public static Timings of(AnimationLibrary library) {
        Map<AnimationType, Integer> supplied = new EnumMap<>(AnimationType.class);
        for (AnimationType type : AnimationType.values()) {
            library.framesOfAny(type).ifPresent(frames -> supplied.put(type, frames));
        }
        return new Timings(supplied);
    }

    /** The animation's frames, or else the assumed ones. */
    public int frames(@Nullable AnimationType type, Assumption otherwise, Assumptions assumptions) {
        Integer frames = type == null ? null : supplied.get(type);
        return frames != null ? frames : assumptions.useWhole(otherwise);
    }
}
