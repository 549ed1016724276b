package aiprof.simulator.mind.player;

import aiprof.model.mechanics.moves.BodySide;
import aiprof.simulator.mind.partner.PartnerDefenceBehavior;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.moves.BlockHeights;
import aiprof.simulator.world.moves.CompiledAttack;
import aiprof.simulator.world.moves.ReachPredictor;

/**
 * A person's answer to an attack. The block itself is automatic, so guarding is only holding still and looking at the
 * attacker. Crouching or escaping needs the time to see what is coming.
 */
final class PlayerDefenceBehavior extends PartnerDefenceBehavior {
    private final PlayerMind mind;
    private final boolean blocks;
    private final boolean alwaysGuards;
    private final boolean dodges;

    /** One who watches for an attack is taken to read it in a third of the usual reaction time. */
    private final int readingFrames;

    PlayerDefenceBehavior(PlayerMind mind, PlayStyle style) {
        super(mind);
        this.mind = mind;
        blocks = style.allows(PlayerRestriction.BLOCK);
        alwaysGuards = style.only()
                .filter(strategy -> strategy.kind() == PlayerStrategy.Kind.COUNTER)
                .isPresent();
        dodges = style.allows(PlayerRestriction.DODGE);
        readingFrames = mind.file.senses().reactionTime().get() / 3;
    }

    @Override
    protected boolean decidesToGuard() {
        return alwaysGuards || (super.decidesToGuard() && blocks);
    }

    @Override
    protected boolean hasRead(Body threat) {
        // The run-up gives a running attack away.
        return threat.playback().played() >= readingFrames || threat.stance().isRunning();
    }

    @Override
    protected boolean isWorthDodging(Body threat) {
        CompiledAttack incoming = mind.moves.simulation().movesOf(threat).playing();
        BlockHeights guard = blocks ? mind.moves.guardAgainst(threat) : null;
        return incoming != null
                && mind.moves.framesUntilHitBy(threat) != ReachPredictor.NEVER
                && (guard == null
                        || mind.footwork.isCrowded(threat)
                        || !guard.covers(incoming.traits())
                        || incoming.traits().unblockable()
                        || incoming.traits().staggers());
    }

    @Override
    protected boolean escape(BodySide side, Body threat) {
        return dodges && mind.controls.escape(side, threat);
    }

    @Override
    protected void guard(Body threat) {
        if (hasRead(threat)) {
            mind.controls.lookAt(threat.x(), threat.z());
        }
        super.guard(threat);
    }
}
