package aiprof.simulator.mind.melee;

import aiprof.simulator.world.Body;
import aiprof.simulator.world.Fight;

/** One AI's claim to attack its target. A target offers two turns, and other attackers wait. */
final class AttackTurn {
    private static final int TURNS_PER_TARGET = 2;
    private static final int FRAMES = 180;
    private static final int FRAMES_PER_POINT_DEALT = 10;
    private static final int FRAMES_PER_POINT_TAKEN = 6;

    private final MeleeMovePlayer meleeMovePlayer;
    private final MeleeSimulation meleeSimulation;
    private boolean held;
    private boolean contested;

    /** The frame on which it took the turn, or began to wait. */
    private int since;

    private int dealtBefore;
    private int healthBefore;

    AttackTurn(MeleeMovePlayer meleeMovePlayer, MeleeSimulation meleeSimulation) {
        this.meleeMovePlayer = meleeMovePlayer;
        this.meleeSimulation = meleeSimulation;
    }

    boolean isHeld() {
        return held;
    }

    void release() {
        held = false;
        contested = meleeMovePlayer.body().fight().size() > TURNS_PER_TARGET + 1;
        since = meleeMovePlayer.body().fight().frame();
    }

    void update(Body target) {
        Body body = meleeMovePlayer.body();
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
            MeleeAi other = meleeSimulation.meleeOf(fight.seated(place));
            if (other.isEngagedWith(target) && !other.turn.held && (next == null || other.turn.since < next.since)) {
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
        long dealt = (long) meleeMovePlayer.credit.total() - dealtBefore;
        long taken =
                (long) healthBefore - meleeMovePlayer.body().healthAndShields().health();
        return FRAMES + FRAMES_PER_POINT_DEALT * dealt - FRAMES_PER_POINT_TAKEN * taken;
    }

    private int holders(Body target) {
        Fight fight = target.fight();
        int holders = 0;
        for (int place = 0; place < fight.size(); place++) {
            MeleeAi other = meleeSimulation.meleeOf(fight.seated(place));
            holders += other.isEngagedWith(target) && other.turn.held ? 1 : 0;
        }
        return holders;
    }

    private void take() {
        held = true;
        since = meleeMovePlayer.body().fight().frame();
        dealtBefore = meleeMovePlayer.credit.total();
        healthBefore = meleeMovePlayer.body().healthAndShields().health();
    }
}
