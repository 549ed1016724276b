package aiprof.simulator.melee;

import aiprof.simulator.core.Body;
import aiprof.simulator.core.Fight;
import aiprof.simulator.core.Purpose;
import aiprof.simulator.moves.Reach;
import aiprof.simulator.moves.Strike;
import org.jspecify.annotations.Nullable;

/** Tracks the target's attacks for an AI: the notice and dodge rolls, the time to impact, and blocking. */
final class Watch {
    private static final int NO_PLAY = -1;

    private final Fists fists;
    private final Body body;
    private final Reflexes reflexes;
    private int consideredPlay;
    private int guardedPlay;
    private boolean noticed;
    private boolean dodging;
    private boolean guarding;
    private int guardedSince;
    private int warning;

    Watch(Fists fists, Reflexes reflexes) {
        this.fists = fists;
        this.reflexes = reflexes;
        body = fists.body();
    }

    void reset() {
        consideredPlay = NO_PLAY;
        guardedPlay = NO_PLAY;
        flinch();
    }

    void flinch() {
        warning = Reach.NEVER;
        guarding = false;
    }

    /** The last predicted time until a blow lands. As in the game, it is kept after that blow ends. */
    int warning() {
        return warning;
    }

    boolean wantsToDodge() {
        return dodging;
    }

    /** The target's attack, if noticed and predicted to hit. The rolls are made once each time it is played. */
    @Nullable
    Strike threat(Fists enemy) {
        Strike strike = enemy.playing();
        if (strike == null) {
            return null;
        }
        Body attacker = enemy.body();
        if (attacker.playback().serial() != consideredPlay) {
            consideredPlay = attacker.playback().serial();
            Fight fight = body.fight();
            noticed =
                    body.dice().roll(Purpose.NOTICE, reflexes.noticePercent(fight.difficulty())) && strike.reach() > 0;
            dodging = body.dice().roll(Purpose.DODGE, reflexes.dodgePercent(strike.damage(), fight.difficulty()));
            warning = Reach.NEVER;
        }
        int frames = noticed && isComing(enemy) ? fists.framesUntilHitBy(attacker) : Reach.NEVER;
        if (frames == Reach.NEVER) {
            return null;
        }
        warning = frames;
        return strike;
    }

    /** Whether the attack last considered still has an active frame to play. */
    boolean isComing(Fists enemy) {
        Strike strike = enemy.playing();
        return strike != null
                && enemy.body().playback().serial() == consideredPlay
                && enemy.body().playback().played() <= strike.lastFrame();
    }

    void takeGuard(Fists enemy) {
        Fight fight = body.fight();
        guarding = true;
        guardedSince = fight.frame();
        if (guardedPlay != consideredPlay) {
            guardedPlay = consideredPlay;
            fight.listener().guarded(fight.frame(), body.index(), enemy.body().index());
        }
        fists.guard(enemy.body());
    }

    /** Keeps blocking until the blow lands or passes. Returns whether the AI is still blocking. */
    boolean holdGuard(Fists enemy) {
        guarding = guarding && isComing(enemy) && body.vitals().lastMeleeHitFrame() < guardedSince;
        if (guarding) {
            fists.guard(enemy.body());
        }
        return guarding;
    }
}
