package aiprof.simulator.mind.melee;

import aiprof.model.mechanics.moves.Stance;
import aiprof.model.mechanics.moves.ZeroWeightReason;
import aiprof.model.profile.melee.TechniqueBranch;
import aiprof.simulator.mind.melee.TechniqueProgress.Progress;
import aiprof.simulator.world.AnimationPlayback;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.moves.CompiledAttack;
import org.jspecify.annotations.Nullable;

/** Decides on each frame whether a melee AI continues its technique, defends itself, or picks a new one. */
final class MeleeDecisionMaker {
    final TechniqueHistory techniqueHistory;
    final MeleeSituation situation;
    final TechniqueWeights table;
    final AttackWeigher attacks;
    final EvadeWeigher evades;
    final ManeuverWeigher maneuvers;

    private final MeleeMovePlayer meleeMovePlayer;
    private final Body body;
    private final MeleeSimulation meleeSimulation;
    private final AttackTurn turn;
    private final IncomingAttackWatcher watch;
    private final TechniquePickReporter techniquePickReporter;
    private final TechniqueExecutor techniqueExecutor;
    private int reels;
    private int fruitlessFrame;
    private int fruitlessUntil;

    MeleeDecisionMaker(
            MeleeMovePlayer meleeMovePlayer,
            CompiledMeleeProfile compiledMeleeProfile,
            MeleeSimulation meleeSimulation,
            AttackTurn turn) {
        this.meleeMovePlayer = meleeMovePlayer;
        this.meleeSimulation = meleeSimulation;
        this.turn = turn;
        body = meleeMovePlayer.body();
        techniqueHistory = new TechniqueHistory(compiledMeleeProfile.compiledTechniques.length);
        situation = new MeleeSituation(body);
        table = new TechniqueWeights(compiledMeleeProfile);
        attacks = new AttackWeigher(compiledMeleeProfile, techniqueHistory, situation, meleeSimulation.planningRadius);
        evades = new EvadeWeigher(compiledMeleeProfile, techniqueHistory, body, meleeSimulation.contact);
        maneuvers = new ManeuverWeigher(compiledMeleeProfile, techniqueHistory, situation, meleeSimulation);
        watch = new IncomingAttackWatcher(meleeMovePlayer, compiledMeleeProfile.defenceChances);
        techniquePickReporter = new TechniquePickReporter(body, table, compiledMeleeProfile.compiledTechniques.length);
        techniqueExecutor =
                new TechniqueExecutor(meleeMovePlayer, meleeSimulation, techniqueHistory, watch, techniquePickReporter);
    }

    void reset() {
        techniqueHistory.reset();
        techniquePickReporter.reset();
        reels = 0;
        disengage();
    }

    void disengage() {
        techniqueExecutor.drop();
        watch.reset();
        fruitlessFrame = SimMath.LONG_AGO;
    }

    @Nullable
    CompiledTechnique compiledTechnique() {
        return techniqueExecutor.compiledTechnique();
    }

    /** Whether {@link #act} would do nothing in this frame, as in most. */
    boolean isLocked() {
        AnimationPlayback playback = body.playback();
        return playback.isLocked() && playback.reels() == reels;
    }

    /** Runs one frame. Returns false if the AI is free but no technique has weight. */
    boolean act(MeleeMovePlayer enemy) {
        AnimationPlayback playback = body.playback();
        if (playback.reels() != reels) {
            reels = playback.reels();
            techniqueExecutor.drop();
            techniqueHistory.wipe();
            watch.flinch();
        }
        BodyActivity activity = body.activity();
        if (playback.isLocked() || playback.isStunned()) {
            return true;
        }
        if (watch.holdGuard(enemy)
                || (techniqueExecutor.isCommitted() && techniqueExecutor.proceed() == Progress.WAIT)) {
            return true;
        }
        CompiledAttack threat = activity == BodyActivity.FREE && !isInTheAir() ? watch.threat(enemy) : null;
        if (threat != null) {
            answer(enemy, threat);
            return true;
        }
        if (techniqueExecutor.proceed() == Progress.WAIT) {
            return true;
        }
        if (!meleeMovePlayer.isReady() || isInTheAir()) {
            body.locomotion()
                    .turnTowards(enemy.body().x() - body.x(), enemy.body().z() - body.z());
            return true;
        }
        return !isStillFruitless(enemy.body()) && pick(enemy);
    }

    /** Whether the last failed pick still holds. Avoids reweighing on every frame over a lying target. */
    private boolean isStillFruitless(Body target) {
        int frame = body.fight().frame();
        boolean same = frame == fruitlessFrame + 1 && frame < fruitlessUntil && isFrozen(target);
        fruitlessFrame = same ? frame : SimMath.LONG_AGO;
        return same;
    }

    private boolean isInTheAir() {
        return body.stance().isJumping() || body.locomotion().isAirborne();
    }

    private boolean isFrozen(Body target) {
        return target.activity() == BodyActivity.LYING
                && body.stance() == Stance.STAND
                && isStill(target)
                && isStill(body);
    }

    private static boolean isStill(Body one) {
        return one.velocityX() == 0 && one.velocityZ() == 0;
    }

    private void answer(MeleeMovePlayer enemy, CompiledAttack threat) {
        if (strikeFirst(enemy)) {
            return;
        }
        techniqueExecutor.drop();
        if (watch.wantsToDodge()) {
            evades.weighAll(table, enemy.body(), threat);
            CompiledTechnique evade = draw();
            if (evade == null) {
                techniquePickReporter.foundNoEvade();
            } else if (techniqueExecutor.begin(evade, enemy.body()) == Progress.WAIT) {
                return;
            }
        }
        watch.takeGuard(enemy);
    }

    /** Goes on with the current technique, or starts a new one, if it would land before the target's blow. */
    private boolean strikeFirst(MeleeMovePlayer enemy) {
        if (!meleeMovePlayer.isReady()) {
            return false;
        }
        int warning = watch.warning();
        CompiledTechnique current = techniqueExecutor.compiledTechnique();
        if (current != null) {
            situation.observe(enemy);
            return current.opener != null
                    && techniqueExecutor.isLeadingIn()
                    && attacks.weigh(current, warning)
                    && attacks.strikesFirst(current, warning)
                    && techniqueExecutor.proceed() == Progress.WAIT;
        }
        if (!turn.isHeld()) {
            return false;
        }
        situation.observe(enemy);
        attacks.weighAll(table, warning);
        CompiledTechnique drawn = draw();
        return drawn != null
                && attacks.strikesFirst(drawn, warning)
                && techniqueExecutor.begin(drawn, enemy.body()) == Progress.WAIT;
    }

    /** Nothing moves between the picks of one frame, so an abort only removes that technique from the table. */
    private boolean pick(MeleeMovePlayer enemy) {
        Body target = enemy.body();
        situation.observe(enemy);
        boolean attacking = turn.isHeld();
        if (attacking) {
            attacks.weighAll(table, watch.warning());
        } else {
            maneuvers.weighAll(table);
        }
        boolean byChance = false;
        for (CompiledTechnique drawn = draw(); drawn != null; drawn = draw()) {
            if (techniqueExecutor.begin(drawn, target) != Progress.ABORT) {
                if (!drawn.damaging) {
                    turn.passOn(target);
                }
                return true;
            }
            table.ruleOut(drawn.number, ZeroWeightReason.ABORTED);
            byChance |= techniqueExecutor.stoppedByChance();
            if (attacking) {
                attacks.cap(table);
            }
        }
        techniquePickReporter.foundNothing();
        techniqueHistory.wipe();
        turn.passOn(target);
        if (!byChance && !turn.isContested() && situation.wasFacing() && isFrozen(target)) {
            fruitlessFrame = situation.frame;
            fruitlessUntil = techniqueHistory.nextReady(situation.frame);
        }
        return false;
    }

    /** Draws in proportion to weight, again and again until a technique passes the exact prediction. */
    private @Nullable CompiledTechnique draw() {
        for (double total = table.total(); total > 0; total = table.total()) {
            CompiledTechnique drawn = table.at(body.randomStreams().fraction(RandomPurpose.TECHNIQUE) * total);
            if (drawn.branch != TechniqueBranch.ATTACK || attacks.passesPrediction(drawn, meleeSimulation.planning)) {
                return drawn;
            }
            table.ruleOut(drawn.number, ZeroWeightReason.PREDICTED_MISS);
        }
        return null;
    }
}
