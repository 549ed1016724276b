package aiprof.simulator.world.gun;

import aiprof.model.mechanics.weapon.MuzzleTransform;
import aiprof.model.mechanics.weapon.ParticleEffect;
import aiprof.model.mechanics.weapon.ProjectileEmission;
import aiprof.simulator.world.assumption.UsedAssumptions;
import org.jspecify.annotations.Nullable;

/**
 * The actual effects of firing a mode. Directions are relative to the aim: x forward, y left, z up.
 *
 * @param shotDelay the frames until the weapon can fire again
 * @param windUp the frames from pulling the trigger to the first shot
 * @param heldFrames the least time that the trigger stays down
 * @param offset how far beside the line that the AI aims along the shot starts
 * @param barrel the unit direction that the shot leaves in
 * @param shot the emission that flies at the target; null if the effect is instant, or harmless
 * @param premises the assumed values that stand in for particles that were not supplied
 */
public record FiringModeEffects(
        int usedAmmo,
        int shotDelay,
        int windUp,
        int heldFrames,
        MuzzleTransform.Triple offset,
        MuzzleTransform.Triple barrel,
        ParticleEffect effect,
        @Nullable ProjectileEmission shot,
        UsedAssumptions premises) {}
