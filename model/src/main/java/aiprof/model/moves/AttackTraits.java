package aiprof.model.moves;

import aiprof.model.game.AttackFlag;
import aiprof.model.profile.animation.Blow;

/** How an attack entry, an attack or a whole technique interacts with blocking. */
public record AttackTraits(boolean high, boolean low, boolean unblockable, boolean staggers, boolean stunsBlocker) {
    public static final AttackTraits NONE = new AttackTraits(false, false, false, false, false);

    /** The least {@code StunLength} that an AI counts as a block stun. */
    public static final int BLOCK_STUN_FRAMES = 15;

    public static AttackTraits of(Blow blow) {
        return new AttackTraits(
                blow.flags().has(AttackFlag.High),
                blow.flags().has(AttackFlag.Low),
                blow.flags().has(AttackFlag.Unblockable),
                blow.staggerLength().isAbove(0),
                blow.stunLength().isAtLeast(BLOCK_STUN_FRAMES));
    }

    public AttackTraits union(AttackTraits other) {
        return new AttackTraits(
                high || other.high,
                low || other.low,
                unblockable || other.unblockable,
                staggers || other.staggers,
                stunsBlocker || other.stunsBlocker);
    }
}
