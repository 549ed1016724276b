package aiprof.model.mechanics.particle;

import aiprof.model.profile.game.AttractorTarget;
import org.jspecify.annotations.Nullable;

/**
 * How a particle picks a character as its target.
 *
 * @param cone null if only distance counts
 */
public record AttractorSpec(
        AttractorTarget target,
        ParticleValue maxDistance,
        boolean needsView,
        @Nullable Cone cone) {
    /** Angles are in degrees from the particle's forward axis. */
    public record Cone(
            ParticleValue maxAngle, ParticleValue selectMin, ParticleValue selectMax, ParticleValue weight) {}
}
