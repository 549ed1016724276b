package aiprof.model.mechanics.moves;

import aiprof.model.profile.animation.AnimationAttack;
import aiprof.model.profile.game.AttackFlag;

/** How an attack entry, an attack or a whole technique interacts with blocking. */
public record AttackBlockTraits(
        boolean high, boolean low, boolean unblockable, boolean staggers, boolean stunsBlocker) {
    public static final AttackBlockTraits NONE = new AttackBlockTraits(false, false, false, false, false);

    /** The least {@code StunLength} that an AI counts as a block stun. */
    public static final int BLOCK_STUN_FRAMES = 15;

    public static AttackBlockTraits of(AnimationAttack attack) {
        return new AttackBlockTraits(
                attack.flags().has(AttackFlag.High),
                attack.flags().has(AttackFlag.Low),
                attack.flags().has(AttackFlag.Unblockable),
                attack.staggerLength().isAbove(0),
                attack.stunLength().isAtLeast(BLOCK_STUN_FRAMES));
    }

    public AttackBlockTraits union(AttackBlockTraits other) {
        return new AttackBlockTraits(
                high || other.high,
                low || other.low,
                unblockable || other.unblockable,
                staggers || other.staggers,
                stunsBlocker || other.stunsBlocker);
    }
}
