package aiprof.simulator.mind.melee;

import aiprof.model.mechanics.moves.MeleeMoveMetadata;
import aiprof.model.mechanics.moves.Stance;
import aiprof.model.profile.game.EvadeType;
import aiprof.model.profile.game.ManeuverType;
import aiprof.model.profile.game.ThrowType;
import aiprof.model.profile.melee.TechniqueBranch;
import aiprof.simulator.mind.melee.TechniqueProgress.Progress;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.TechniqueAbortReason;
import aiprof.simulator.world.moves.CompiledAttack;
import aiprof.simulator.world.moves.MeleeMovePlayer;
import aiprof.simulator.world.moves.MeleeSimulation;
import aiprof.simulator.world.moves.ReachPredictor;
import org.jspecify.annotations.Nullable;

/** Carries out a technique, move by move. */
final class TechniqueExecutor {
    private static final double HOPELESS = SimMath.cosDegrees(60);

    private final MeleeAi ai;
    private final MeleeMovePlayer moves;
    private final Body body;
    private final MeleeSimulation simulation;
    private final TechniqueHistory history;
    private final IncomingAttackWatcher watch;
    private final TechniquePickReporter reporter;
    private final TechniqueProgress progress;
    private final PositionMoveExecutor positionMoveExecutor;
    private final ManeuverExecutor maneuverExecutor;

    private @Nullable CompiledTechnique technique;
    private int index;
    private boolean struck;
    /** The attack just started, while the technique is on its way to the follow-up. */
    private @Nullable CompiledAttack leading;
    /** Why the body will never play that follow-up, if it will not. */
    private @Nullable TechniqueAbortReason refusal;

    TechniqueExecutor(MeleeAi ai) {
        this.ai = ai;
        moves = ai.moves;
        simulation = ai.simulation;
        history = ai.history;
        watch = ai.watch;
        reporter = ai.reporter;
        body = moves.body();
        progress = new TechniqueProgress(body);
        positionMoveExecutor = new PositionMoveExecutor(progress, simulation);
        maneuverExecutor = new ManeuverExecutor(progress, moves);
    }

    @Nullable
    CompiledTechnique technique() {
        return technique;
    }

    /** Ends the technique without an abort mark. */
    void drop() {
        technique = null;
    }

    /** Whether the last abort was caused by a {@code RandomStop}. */
    boolean stoppedByChance() {
        return progress.abortReason == TechniqueAbortReason.RANDOM_STOP;
    }

    /** Whether the technique has yet to reach its first attack or throw. */
    boolean isLeadingIn() {
        return !struck;
    }

    /** Whether a move is playing or queued, which leaves no chance to defend. */
    boolean isCommitted() {
        if (technique == null) {
            return false;
        }
        CompiledMove step = technique.steps[index];
        if (step instanceof CompiledMove.Attack) {
            return progress.started || progress.cleared || leading != null;
        }
        boolean animated = step instanceof CompiledMove.Throw || step.move().type() == ManeuverType.BarabasWave;
        return step instanceof CompiledMove.Evade
                || (animated && progress.started)
                || body.stance().isJumping();
    }

    /** Whether an interruptible combo has a follow-up to test, which it does while the attack before it plays. */
    boolean isTestingFollowUp() {
        return leading != null && technique != null && technique.interruptible && !progress.cleared;
    }

    /** Starts a technique that has been drawn, and plays its first frame. */
    Progress begin(CompiledTechnique chosen, Body target) {
        technique = chosen;
        index = 0;
        struck = false;
        leading = null;
        progress.begin(target);
        history.chosen(chosen);
        reporter.chosen(chosen);
        return proceed();
    }

    /** Plays a frame. The result is {@code WAIT} while the technique goes on, and {@code NEXT} once it has finished. */
    Progress proceed() {
        CompiledTechnique current = technique;
        if (current == null) {
            return Progress.DROP;
        }
        Progress result = play(current, current.steps[index]);
        while (result == Progress.NEXT && ++index < current.steps.length) {
            ai.renewPickNumber();
            ai.turn.update(progress.target);
            progress.nextStep();
            result = play(current, current.steps[index]);
        }
        if (result == Progress.ABORT) {
            history.aborted(current);
            reporter.aborted(progress.abortReason);
        } else if (result == Progress.REFUSED) {
            history.wipe();
            reporter.aborted(progress.abortReason);
        } else {
            reporter.announce();
        }
        if (result == Progress.WAIT) {
            progress.frames++;
        } else {
            technique = null;
        }
        if (result == Progress.NEXT) {
            history.finished();
        }
        if (result == Progress.NEXT || result == Progress.ABORT) {
            ai.renewPickNumber();
        }
        return result;
    }

    private Progress play(CompiledTechnique current, CompiledMove step) {
        if (step instanceof CompiledMove.Attack attack) {
            if (progress.started) {
                return followThrough();
            }
            return leading != null ? followUp(current, attack, leading) : attack(current, attack);
        }
        if (step instanceof CompiledMove.Position position) {
            return positionMoveExecutor.proceed(current, position);
        }
        if (step instanceof CompiledMove.Maneuver maneuver) {
            return maneuver(current, maneuver);
        }
        if (progress.started) {
            return body.playback().clip() == null ? Progress.NEXT : Progress.WAIT;
        }
        return step instanceof CompiledMove.Throw ? toss(current, step.move()) : evade(current, step.move());
    }

    private Progress followThrough() {
        return leading != null || moves.playing() == null ? Progress.NEXT : Progress.WAIT;
    }

    private Progress followUp(CompiledTechnique current, CompiledMove.Attack attack, CompiledAttack earlier) {
        boolean playing = moves.playing() != null;
        if (progress.frames == 0) {
            refusal = refusalOf(earlier, attack.move());
        }
        if (playing && current.interruptible && !progress.cleared) {
            Progress verdict = testFollowUp(current, attack.strike());
            if (verdict == Progress.ABORT) {
                return progress.abort(refusal != null ? refusal : progress.abortReason);
            }
            progress.cleared = verdict == Progress.NEXT
                    && refusal == null
                    && body.playback().played() >= earlier.queueFrames();
            if (!progress.cleared) {
                return Progress.WAIT;
            }
        }
        if (refusal != null) {
            return playing ? Progress.WAIT : progress.refuse(refusal);
        }
        if (playing && body.playback().played() < earlier.cancelFrames()) {
            return Progress.WAIT;
        }
        return attack(current, attack);
    }

    /** Tests a follow-up as if it started now, from here, with the facing that the first blow froze. */
    private Progress testFollowUp(CompiledTechnique current, CompiledAttack attack) {
        Body target = progress.target;
        progress.aim(current.side, attack.firstFrame());
        if (progress.isAimed()
                && simulation.planning.framesUntilHit(attack, 0, body, target, null) != ReachPredictor.NEVER) {
            return leadsIntoDanger(current, attack) ? progress.abort(TechniqueAbortReason.DANGER_AHEAD) : Progress.NEXT;
        }
        if (!progress.tookPosition) {
            return progress.abort(
                    progress.isAimed() ? TechniqueAbortReason.WOULD_MISS : TechniqueAbortReason.NOT_FACING);
        }
        if (simulation.planning.wouldHitFrom(
                attack, current.side, body.distanceTo(target), progress.closing(), body, target)) {
            return Progress.NEXT;
        }
        return progress.endedInRun ? Progress.WAIT : progress.abort(TechniqueAbortReason.WOULD_MISS);
    }

    private @Nullable TechniqueAbortReason refusalOf(CompiledAttack earlier, MeleeMoveMetadata move) {
        if (!move.performable()) {
            return TechniqueAbortReason.NOT_PERFORMABLE;
        }
        return moves.moveSet().refuses(earlier, move.type()) ? TechniqueAbortReason.NO_DIRECT_LINK : null;
    }

    private Progress attack(CompiledTechnique current, CompiledMove.Attack attack) {
        MeleeMoveMetadata move = attack.move();
        if (!progress.cleared) {
            Progress verdict = test(current, attack);
            if (verdict != Progress.NEXT) {
                return verdict;
            }
            progress.cleared = true;
        }
        if (!move.performable()) {
            boolean over = progress.frames > 0 && body.playback().restartsIdleLoop();
            return over ? progress.refuse(TechniqueAbortReason.NOT_PERFORMABLE) : Progress.WAIT;
        }
        return strike(current, move);
    }

    /** Gives {@code NEXT} if the attack may start. A follow-up is aimed only in an interruptible technique. */
    private Progress test(CompiledTechnique current, CompiledMove.Attack attack) {
        MeleeMoveMetadata move = attack.move();
        if (!moves.follows(move) || !moves.fits(move)) {
            return progress.abort(
                    moves.fits(move) ? TechniqueAbortReason.NOT_A_FOLLOW_UP : TechniqueAbortReason.WRONG_STANCE);
        }
        if (struck && !current.interruptible && !progress.positioned) {
            return Progress.NEXT;
        }
        progress.aim(current.side, attack.strike().firstFrame());
        if (progress.aimCosine < (progress.positioned ? HOPELESS : TechniqueProgress.AIMED)) {
            return progress.abort(TechniqueAbortReason.NOT_FACING);
        }
        if (simulation.planning.framesUntilHit(attack.strike(), 0, body, progress.target, null)
                != ReachPredictor.NEVER) {
            return leadsIntoDanger(current, attack.strike())
                    ? progress.abort(TechniqueAbortReason.DANGER_AHEAD)
                    : Progress.NEXT;
        }
        boolean running = progress.positioned && progress.endedInRun;
        if (progress.givesUpTurning() || (progress.isAimed() && !(running && isNearMiss(current, attack.strike())))) {
            return progress.abort(TechniqueAbortReason.WOULD_MISS);
        }
        return running ? progress.runIn(current.side) : holdStance(move);
    }

    private boolean isNearMiss(CompiledTechnique current, CompiledAttack attack) {
        Body target = progress.target;
        return !body.touches(target)
                && simulation.planning.mayReach(
                        attack, current.side, body.distanceTo(target), progress.closing(), target);
    }

    private boolean leadsIntoDanger(CompiledTechnique current, CompiledAttack compiledAttack) {
        int frames = compiledAttack.clip().frames();
        double travel = current.side.left() * compiledAttack.clip().leftAfter(frames)
                + current.side.forward() * compiledAttack.clip().forwardAfter(frames);
        return !current.ignoresDanger
                && body.fight().terrain().dangerDistance(body.x(), body.z(), progress.aimX, progress.aimZ, travel)
                        < travel;
    }

    private Progress strike(CompiledTechnique current, MeleeMoveMetadata move) {
        CompiledAttack drawn = moves.moveSet().drawStrike(move.type(), body.randomStreams());
        if (drawn == null) {
            return progress.abort(TechniqueAbortReason.NO_ANIMATION);
        }
        if (move.after().isJumping() && !body.stance().isJumping()) {
            return progress.abort(TechniqueAbortReason.WRONG_STANCE);
        }
        if (!moves.isReadyFor(drawn)) {
            boolean refused = leading != null
                    && moves.playing() == null
                    && body.playback().isPausing();
            return refused ? progress.refuse(TechniqueAbortReason.NO_DIRECT_LINK) : holdStance(move);
        }
        launch(current);
        leading = current.hasFollowUp[index] ? drawn : null;
        moves.start(drawn);
        return Progress.WAIT;
    }

    private Progress toss(CompiledTechnique current, MeleeMoveMetadata move) {
        if (!moves.isReady()) {
            return Progress.WAIT;
        }
        ThrowType type = (ThrowType) move.type();
        TechniqueAbortReason obstacle =
                moves.fits(move) ? moves.throwObstacle(move, progress.target) : TechniqueAbortReason.WRONG_STANCE;
        if (obstacle != null) {
            return progress.abort(obstacle);
        }
        launch(current);
        moves.startThrow(type, progress.target);
        return Progress.WAIT;
    }

    private Progress evade(CompiledTechnique current, MeleeMoveMetadata move) {
        if (current.branch == TechniqueBranch.EVADE && !watch.isComing(simulation.movesOf(progress.target))) {
            return Progress.DROP;
        }
        if (!moves.isReady()) {
            return Progress.WAIT;
        }
        if (moves.moveSet().clip(move.type()) == null || !moves.fits(move)) {
            return Progress.DROP;
        }
        perform(current);
        progress.started = moves.evade((EvadeType) move.type(), progress.target);
        return Progress.WAIT;
    }

    private Progress maneuver(CompiledTechnique current, CompiledMove.Maneuver maneuver) {
        if (maneuver.move().type() == ManeuverType.BarabasWave) {
            return progress.started ? followThrough() : strike(current, maneuver.move());
        }
        Progress result = maneuverExecutor.proceed(current, maneuver);
        if (result == Progress.NEXT && maneuver.move().type() != ManeuverType.RandomStop) {
            history.performed(current, body.fight().frame());
            if (!current.damaging) {
                reporter.performed();
            }
        }
        return result;
    }

    private Progress holdStance(MeleeMoveMetadata move) {
        if (move.before() == Stance.CROUCH) {
            body.locomotion().crouch();
        }
        return Progress.WAIT;
    }

    /** An attack or a throw is about to start. */
    private void launch(CompiledTechnique current) {
        if (!struck) {
            moves.creditTo(current.number);
        }
        struck = true;
        progress.started = true;
        progress.cleared = false;
        progress.positioned = false;
        perform(current);
    }

    private void perform(CompiledTechnique current) {
        history.performed(current, body.fight().frame());
        reporter.performed();
    }
}
