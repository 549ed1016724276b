package aiprof.simulator.world.gun;

import aiprof.model.mechanics.particle.ParticleSpec;
import aiprof.model.mechanics.weapon.MuzzleTransform.Triple;

/**
 * One particle on a weapon, as a firing mode uses it. Directions are relative to the aim: x forward, y left, z up.
 *
 * @param slot its place among the weapon's particles
 * @param shotDelay the frames for which its shot blocks the weapon
 * @param startDelay the frames from the trigger going down to its start
 * @param offset how far it sits beside the line that the AI aims along
 * @param barrel its y axis, which shots leave along
 * @param up its z axis
 */
public record AttachmentSpec(
        int slot,
        ParticleSpec particle,
        int usedAmmo,
        int shotDelay,
        int startDelay,
        Triple offset,
        Triple barrel,
        Triple up) {}
