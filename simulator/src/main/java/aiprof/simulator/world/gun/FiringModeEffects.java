package aiprof.simulator.world.gun;

import aiprof.model.mechanics.particle.EmitterSpec;
import aiprof.model.mechanics.particle.ParticleSpec;
import aiprof.simulator.world.assumption.UsedAssumptions;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What firing a mode really does.
 *
 * @param attachments every particle that the mode triggers
 * @param first the first of them that spends ammunition
 * @param heldFrames the least time that the trigger stays down
 * @param flight how its shot flies
 * @param standIn whether an assumed shot replaces particles that were not supplied
 * @param premises the assumed values of that shot
 */
public record FiringModeEffects(
        List<AttachmentSpec> attachments,
        AttachmentSpec first,
        int heldFrames,
        Flight flight,
        boolean standIn,
        UsedAssumptions premises) {
    /**
     * How a shot starts out.
     *
     * @param speed in units a second; infinite if nothing flies
     * @param gravity in units a second squared
     * @param steered the projectile's class, if it changes speed in flight
     */
    public record Flight(
            double speed, double gravity, @Nullable ParticleSpec steered) {
        static final Flight INSTANT = new Flight(Double.POSITIVE_INFINITY, 0, null);

        static Flight of(EmitterSpec emitter) {
            ParticleSpec projectile = emitter.child();
            return new Flight(
                    emitter.speed().mean(),
                    projectile.gravity() * ParticleSpec.GRAVITY,
                    projectile.steeredBy().isPresent() ? projectile : null);
        }
    }
}
