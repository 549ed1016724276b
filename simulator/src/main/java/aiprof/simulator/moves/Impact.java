package aiprof.simulator.moves;

import aiprof.model.game.AnimationType;
import aiprof.model.moves.AttackTraits;

/**
 * The effect of one blow of an attack when it connects.
 *
 * @param halfDamage half the damage gets through a block
 * @param hitType the victim's animation
 */
public record Impact(
        int damage,
        double knockback,
        AttackTraits traits,
        boolean halfDamage,
        int hitStun,
        int blockStun,
        int blockStagger,
        AnimationType hitType) {
    public boolean knocksDown() {
        return Flinches.knocksDown(hitType);
    }
}
