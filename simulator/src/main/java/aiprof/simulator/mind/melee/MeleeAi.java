package aiprof.simulator.mind.melee;

import aiprof.model.mechanics.moves.Stance;
import aiprof.model.mechanics.moves.ZeroWeightReason;
import aiprof.model.profile.melee.TechniqueBranch;
import aiprof.simulator.mind.melee.TechniqueProgress.Progress;
import aiprof.simulator.world.AnimationPlayback;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.FightListener;
import aiprof.simulator.world.RandomPurpose;
import aiprof.simulator.world.WakeUp;
import aiprof.simulator.world.moves.CompiledAttack;
import aiprof.simulator.world.moves.MeleeController;
import aiprof.simulator.world.moves.MeleeMovePlayer;
import aiprof.simulator.world.moves.MeleeSimulation;
import org.jspecify.annotations.Nullable;

/** The game's melee AI for one body. On each frame it continues its technique, defends itself, or picks a new one. */
public final class MeleeAi implements MeleeController {
    private static final double CLOSE_ENOUGH = 8;
    private static final int MOST_IDLE_FRAMES = 30;
    private static final int SUSPENDED_FRAMES = 90;

    final Body body;
    final MeleeMovePlayer moves;
    final MeleeSimulation simulation;
    final CompiledMeleeProfile profile;
    final MeleeAttackPermit turn;
    final TechniqueHistory history;
    final MeleeSituation situation;
    final TechniqueWeights table;
    final AttackWeigher attacks;
    final EvadeWeigher evades;
    final ManeuverWeigher maneuvers;
    final IncomingAttackWatcher watch;
    final TechniquePickReporter reporter;

    private final TechniqueExecutor executor;
    /** Asleep while a pick is sure to find nothing again, as over a target that lies still. */
    private final WakeUp nextPick;

    private @Nullable MeleeMovePlayer opponent;
    private double pickNumber;
    private int reels;
    private int idleFrames;
    private int resumesAt;
    private boolean passive;

    private MeleeAi(MeleeMovePlayer moves, CompiledMeleeProfile profile) {
        this.moves = moves;
        this.profile = profile;
        body = moves.body();
        simulation = moves.simulation();
        nextPick = body.fight().newWakeUp();
        history = new TechniqueHistory(profile.techniques.length);
        situation = new MeleeSituation(body);
        table = new TechniqueWeights(profile);
        watch = new IncomingAttackWatcher(moves, profile.defenceChances);
        reporter = new TechniquePickReporter(body, table, profile.techniques.length);
        turn = new MeleeAttackPermit(this);
        attacks = new AttackWeigher(this);
        evades = new EvadeWeigher(this);
        maneuvers = new ManeuverWeigher(this);
        executor = new TechniqueExecutor(this);
    }

    /** Puts a body's melee under a profile. */
    public static void control(MeleeMovePlayer moves, CompiledMeleeProfile profile) {
        var ai = new MeleeAi(moves, profile);
        moves.controlBy(ai, ai::rollBlock);
    }

    @Override
    public boolean hasProfile() {
        return true;
    }

    @Override
    public void setPassive(boolean failsBlocks) {
        passive = failsBlocks;
    }

    @Override
    public int technique() {
        CompiledTechnique current = body.isAlive() ? executor.technique() : null;
        return current == null ? FightListener.NO_TECHNIQUE : current.number;
    }

    @Override
    public boolean fight(Body target) {
        if (isSuspended()) {
            return false;
        }
        MeleeMovePlayer enemy = opponent;
        if (enemy == null || enemy.body() != target) {
            leave();
            turn.reset();
            enemy = simulation.movesOf(target);
            opponent = enemy;
        }

        if (act(enemy)) {
            idleFrames = 0;
            nextPick.wake();
        } else {
            idle(target);
        }
        return true;
    }

    @Override
    public boolean isLockedOn(Body target) {
        return body.playback().isLocked()
                && body.playback().reels() == reels
                && isEngagedWith(target)
                && !executor.isTestingFollowUp();
    }

    @Override
    public void leave() {
        if (opponent != null) {
            opponent = null;
            idleFrames = 0;
            executor.drop();
            watch.reset();
            nextPick.wake();
        }
    }

    @Override
    public void reset() {
        leave();
        watch.reset();
        turn.reset();
        history.reset();
        reporter.reset();
        renewPickNumber();
        reels = 0;
        resumesAt = 0;
        passive = false;
    }

    /** Whether melee is suspended for a while, after the AI stood at its target with no technique to pick. */
    boolean isSuspended() {
        return body.fight().frame() < resumesAt;
    }

    /** The AI at this place in the order of play, if it is in melee with the target. */
    @Nullable
    MeleeAi attackerAt(int place, Body target) {
        return simulation.movesOf(body.fight().seated(place)).controller() instanceof MeleeAi other
                        && other.isEngagedWith(target)
                ? other
                : null;
    }

    /** Takes a new random number for the picks. One that is known to find nothing leaves it alone, as a skipped one does. */
    void renewPickNumber() {
        if (!nextPick.isAsleep()) {
            pickNumber = body.randomStreams().fraction(RandomPurpose.TECHNIQUE);
        }
    }

    private boolean isEngagedWith(Body target) {
        return opponent != null && opponent.body() == target && body.isAlive();
    }

    /** Runs one frame. Returns false if the AI is free but no technique has weight. */
    private boolean act(MeleeMovePlayer enemy) {
        AnimationPlayback playback = body.playback();
        if (playback.reels() != reels) {
            reels = playback.reels();
            executor.drop();
            history.wipe();
            watch.flinch();
            if (body.isDown()) {
                turn.giveUp(enemy.body());
            }
            nextPick.wake();
            renewPickNumber();
        }
        BodyActivity activity = body.activity();
        if (playback.isLocked() || playback.isStunned()) {
            if (executor.isTestingFollowUp()) {
                executor.proceed();
            }
            return true;
        }
        if (!isFrozen(enemy.body())) {
            nextPick.wake();
        }
        if (watch.holdGuard(enemy) || (executor.isCommitted() && executor.proceed() == Progress.WAIT)) {
            return true;
        }
        CompiledAttack threat = activity == BodyActivity.FREE && !isInTheAir() ? watch.threat(enemy) : null;
        if (threat != null) {
            answer(enemy, threat);
            return true;
        }
        if (executor.proceed() == Progress.WAIT) {
            return true;
        }
        if (!moves.isIdle() || isInTheAir()) {
            body.locomotion()
                    .turnTowards(enemy.body().x() - body.x(), enemy.body().z() - body.z());
            return true;
        }

        return nextPick.isDue() && pick(enemy);
    }

    /** A lying body gets up by itself. */
    private void idle(Body target) {
        double apartX = target.x() - body.x();
        double apartZ = target.z() - body.z();
        body.locomotion().turnTowards(apartX, apartZ);
        if (apartX * apartX + apartZ * apartZ > CLOSE_ENOUGH * CLOSE_ENOUGH) {
            body.locomotion().run(apartX, apartZ);
            idleFrames = 0;
        } else if (++idleFrames >= MOST_IDLE_FRAMES) {
            resumesAt = body.fight().frame() + 1 + SUSPENDED_FRAMES;
            leave();
        }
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
        turn.update(enemy.body());
        if (strikeFirst(enemy)) {
            return;
        }
        executor.drop();
        if (watch.wantsToDodge()) {
            evades.weighAll(enemy.body(), threat);
            CompiledTechnique evade = draw();
            if (evade == null) {
                reporter.foundNoEvade();
            } else if (executor.begin(evade, enemy.body()) == Progress.WAIT) {
                return;
            }
        }
        watch.takeGuard(enemy);
    }

    /** Goes on with the current technique, or starts a new one, if it would land before the target's blow. */
    private boolean strikeFirst(MeleeMovePlayer enemy) {
        if (!moves.isIdle()) {
            return false;
        }
        int warning = watch.warning();
        CompiledTechnique current = executor.technique();
        if (current != null) {
            situation.observe(enemy);
            return current.opener != null
                    && executor.isLeadingIn()
                    && attacks.weigh(current, warning)
                    && attacks.strikesFirst(current, warning)
                    && executor.proceed() == Progress.WAIT;
        }
        if (!turn.isHeld()) {
            return false;
        }
        situation.observe(enemy);
        attacks.weighAll(warning);
        CompiledTechnique drawn = draw();
        return drawn != null
                && attacks.strikesFirst(drawn, warning)
                && executor.begin(drawn, enemy.body()) == Progress.WAIT;
    }

    /** Nothing moves between the picks of one frame, so an abort only removes that technique from the table. */
    private boolean pick(MeleeMovePlayer enemy) {
        Body target = enemy.body();
        situation.observe(enemy);
        turn.update(target);
        boolean attacking = turn.isHeld();
        if (attacking) {
            attacks.weighAll(watch.warning());
        } else {
            maneuvers.weighAll();
        }
        // A pick repeats exactly only if no penalty, abort mark or random stop had a part in it.
        boolean repeats = history.isClean();
        for (CompiledTechnique drawn = draw(); drawn != null; drawn = draw()) {
            if (executor.begin(drawn, target) != Progress.ABORT) {
                if (!drawn.damaging) {
                    turn.giveUp(target);
                }
                return true;
            }
            table.ruleOut(drawn.number, ZeroWeightReason.ABORTED);
            repeats &= !executor.stoppedByChance();
            if (attacking) {
                attacks.cap();
            }
        }
        reporter.foundNothing();
        history.wipe();
        turn.giveUp(target);
        if (repeats
                && !turn.isContested()
                && situation.wasFacing()
                && !body.playback().isPausing()
                && isFrozen(target)) {
            nextPick.sleepUntil(history.nextReady(situation.frame));
        }
        return false;
    }

    /** Draws in proportion to weight until a technique passes the exact prediction, with the same number each time. */
    private @Nullable CompiledTechnique draw() {
        for (double total = table.total(); total > 0; total = table.total()) {
            CompiledTechnique drawn = table.at(pickNumber * total);
            if (drawn.branch != TechniqueBranch.ATTACK || attacks.passesPrediction(drawn)) {
                return drawn;
            }
            table.ruleOut(drawn.number, ZeroWeightReason.PREDICTED_MISS);
        }
        return null;
    }

    private boolean rollBlock() {
        int attackers = opponent == null ? 1 : 0;
        for (int place = 0; opponent != null && place < body.fight().size(); place++) {
            attackers += attackerAt(place, opponent.body()) != null ? 1 : 0;
        }
        float percent =
                profile.defenceChances.blockPercent(attackers, body.fight().difficulty());
        return !passive && body.randomStreams().roll(RandomPurpose.BLOCK, percent);
    }
}
