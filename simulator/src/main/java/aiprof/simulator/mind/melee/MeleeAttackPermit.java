package aiprof.simulator.mind.melee;

import aiprof.simulator.world.Body;
import aiprof.simulator.world.SimMath;

/** One AI's claim to attack its target. A target offers two turns, and there is no queue for them. */
final class MeleeAttackPermit {
    private static final int TURNS_PER_TARGET = 2;
    private static final int FRAMES = 180;
    private static final int FRAMES_PER_POINT_DEALT = 10;
    private static final int FRAMES_PER_POINT_TAKEN = 6;

    private final MeleeAi ai;
    private final Body body;
    private boolean held;
    /** The frame on which it last took a turn, or gave one up. */
    private int since;

    private int dealtBefore;
    private int healthBefore;

    MeleeAttackPermit(MeleeAi ai) {
        this.ai = ai;
        body = ai.body;
    }

    boolean isHeld() {
        return held;
    }

    void reset() {
        held = false;
        since = SimMath.LONG_AGO;
    }

    /** Claims a free turn, or gives up one whose time is over. An AI does so only between moves, or on noticing an attack. */
    void update(Body target) {
        int frame = body.fight().frame();
        if (held) {
            if (isContested() && frame - since >= length()) {
                giveUp(target);
            }
        } else if (frame != since && count(target, true) < TURNS_PER_TARGET) {
            held = true;
            since = frame;
            dealtBefore = ai.moves.damageDealt();
            healthBefore = body.healthAndShields().health();
        }
    }

    /** Frees the turn, unless no other attacker is without one. */
    void giveUp(Body target) {
        if (held && isContested() && count(target, false) > 0) {
            held = false;
            since = body.fight().frame();
        }
    }

    /** Whether the fight is large enough for anyone to have to wait. */
    boolean isContested() {
        return body.fight().size() > TURNS_PER_TARGET + 1;
    }

    private long length() {
        long dealt = (long) ai.moves.damageDealt() - dealtBefore;
        long taken = (long) healthBefore - body.healthAndShields().health();
        return FRAMES + FRAMES_PER_POINT_DEALT * dealt - FRAMES_PER_POINT_TAKEN * taken;
    }

    /** The target's attackers that hold a turn, or that do not. */
    private int count(Body target, boolean holding) {
        int count = 0;
        for (int place = 0; place < body.fight().size(); place++) {
            MeleeAi other = ai.attackerAt(place, target);
            count += other != null && other.turn.held == holding ? 1 : 0;
        }
        return count;
    }
}
