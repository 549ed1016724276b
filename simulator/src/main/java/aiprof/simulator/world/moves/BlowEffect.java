package aiprof.simulator.world.moves;

import aiprof.model.mechanics.moves.AttackBlockTraits;
import aiprof.model.profile.game.AnimationType;

/**
 * The effect of one blow of an attack when it connects.
 *
 * @param halfDamage half the damage gets through a block
 * @param hitType the victim's animation
 * @param twoSided it strikes with both fists or both feet
 */
record BlowEffect(
        int damage,
        double knockback,
        AttackBlockTraits traits,
        boolean halfDamage,
        int hitStun,
        int blockStun,
        int blockStagger,
        AnimationType hitType,
        boolean twoSided) {
    boolean knocksDown() {
        return FlinchAnimations.knocksDown(hitType);
    }
}
