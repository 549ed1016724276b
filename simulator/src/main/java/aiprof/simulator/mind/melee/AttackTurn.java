package aiprof.simulator.mind.melee;

import aiprof.simulator.world.Body;
import aiprof.simulator.world.Fight;

/** One AI's claim to attack its target. A target offers two turns, and other attackers wait. */
final class AttackTurn {
    private static final int TURNS_PER_TARGET = 2;
    private static final int FRAMES = 180;
    private static final int FRAMES_PER_POINT_DEALT = 10;
    private static final int FRAMES_PER_POINT_TAKEN = 6;

    private final MeleeAi ai;
    private final Body body;
    private boolean held;
    private boolean contested;

    /** The frame on which it took the turn, or began to wait. */
    private int since;

    private int dealtBefore;
    private int healthBefore;

    AttackTurn(MeleeAi ai) {
        this.ai = ai;
        body = ai.body;
    }

    boolean isHeld() {
        return held;
    }

    void release() {
        held = false;
        contested = body.fight().size() > TURNS_PER_TARGET + 1;
        since = body.fight().frame();
    }

    void update(Body target) {

        if (!held) {
            if (holders(target) < TURNS_PER_TARGET) {
                take();
            }
        } else if (isContested() && (body.isDown() || body.fight().frame() - since >= length())) {
            passOn(target);
        }
    }

    /** Passes the turn to the attacker that has waited longest, or keeps it if none is waiting. */
    void passOn(Body target) {
        if (!held || !isContested()) {
            return;
        }
        Fight fight = target.fight();
        AttackTurn next = null;
        for (int place = 0; place < fight.size(); place++) {
            MeleeAi other = ai.attackerAt(place, target);
            if (other != null && !other.turn.held && (next == null || other.turn.since < next.since)) {
                next = other.turn;
            }
        }
        if (next != null) {
            release();
            next.take();
        }
    }

    /** Whether the fight is large enough for anyone to have to wait. */
    boolean isContested() {
        return contested;
    }

    private long length() {
        long dealt = (long) ai.moves.damageDealt() - dealtBefore;
        long taken = (long) healthBefore - body.healthAndShields().health();
        return FRAMES + FRAMES_PER_POINT_DEALT * dealt - FRAMES_PER_POINT_TAKEN * taken;
    }

    private int holders(Body target) {
        Fight fight = target.fight();
        int holders = 0;
        for (int place = 0; place < fight.size(); place++) {
            MeleeAi other = ai.attackerAt(place, target);
            holders += other != null && other.turn.held ? 1 : 0;
        }
        return holders;
    }

    private void take() {
        held = true;
        since = body.fight().frame();
        dealtBefore = ai.moves.damageDealt();
        healthBefore = body.healthAndShields().health();
    }
}
