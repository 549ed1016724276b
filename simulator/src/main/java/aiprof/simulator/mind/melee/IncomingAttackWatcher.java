package aiprof.simulator.mind.melee;

import aiprof.simulator.world.Body;
import aiprof.simulator.world.Fight;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.moves.CompiledAttack;
import aiprof.simulator.world.moves.MeleeMovePlayer;
import aiprof.simulator.world.moves.ReachPredictor;
import org.jspecify.annotations.Nullable;

/** Tracks the target's attacks for an AI: the notice and dodge rolls, the time to impact, and blocking. */
final class IncomingAttackWatcher {
    private static final int NO_PLAY = -1;

    private final MeleeMovePlayer moves;
    private final Body body;
    private final DefenceChances chances;
    private int consideredPlay;
    private int guardedPlay;
    private boolean noticed;
    private boolean dodging;
    private boolean guarding;
    private int guardedSince;
    private int warning;

    IncomingAttackWatcher(MeleeMovePlayer moves, DefenceChances chances) {
        this.moves = moves;
        this.chances = chances;
        body = moves.body();
    }

    void reset() {
        consideredPlay = NO_PLAY;
        guardedPlay = NO_PLAY;
        flinch();
    }

    void flinch() {
        warning = ReachPredictor.NEVER;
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
    CompiledAttack threat(MeleeMovePlayer enemy) {
        CompiledAttack attack = enemy.playing();
        if (attack == null) {
            return null;
        }
        Body attacker = enemy.body();
        if (attacker.playback().serial() != consideredPlay) {
            consideredPlay = attacker.playback().serial();
            Fight fight = body.fight();
            noticed = body.randomStreams().roll(RandomPurpose.NOTICE, chances.noticePercent(fight.difficulty()))
                    && attack.reach() > 0;
            dodging = body.randomStreams()
                    .roll(RandomPurpose.DODGE, chances.dodgePercent(attack.damage(), fight.difficulty()));
            warning = ReachPredictor.NEVER;
            if (noticed) {
                fight.listener().attackNoticed(fight.frame(), body.index(), dodging);
            }
        }
        int frames = noticed && isComing(enemy) ? moves.framesUntilHitBy(attacker) : ReachPredictor.NEVER;
        if (frames == ReachPredictor.NEVER) {
            return null;
        }
        warning = frames;
        return attack;
    }

    /** Whether the attack last considered still has an active frame to play. */
    boolean isComing(MeleeMovePlayer enemy) {
        CompiledAttack attack = enemy.playing();
        return attack != null
                && enemy.body().playback().serial() == consideredPlay
                && enemy.body().playback().played() <= attack.lastFrame();
    }

    void takeGuard(MeleeMovePlayer enemy) {
        Fight fight = body.fight();
        guarding = true;
        guardedSince = fight.frame();
        if (guardedPlay != consideredPlay) {
            guardedPlay = consideredPlay;
            fight.listener().guarded(fight.frame(), body.index(), enemy.body().index());
        }
        moves.guard(enemy.body());
    }

    /** Keeps blocking until the blow lands or passes. Returns whether the AI is still blocking. */
    boolean holdGuard(MeleeMovePlayer enemy) {
        guarding = guarding && isComing(enemy) && body.healthAndShields().lastMeleeHitFrame() < guardedSince;
        if (guarding) {
            moves.guard(enemy.body());
        }
        return guarding;
    }
}
