package aiprof.simulator.mind.melee;

import aiprof.model.mechanics.moves.MoveSpec;
import aiprof.model.mechanics.moves.Stance;
import aiprof.model.profile.game.EvadeType;
import aiprof.model.profile.game.ManeuverType;
import aiprof.model.profile.game.ThrowType;
import aiprof.model.profile.melee.TechniqueBranch;
import aiprof.simulator.mind.melee.TechniqueProgress.Progress;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.TechniqueAbortReason;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.moves.AttackReachTest;
import aiprof.simulator.world.moves.CompiledAttack;
import org.jspecify.annotations.Nullable;

/** Carries out a technique, move by move. */
final class TechniqueExecutor {
    private static final double HOPELESS = SimMath.cosDegrees(60);

    private final MeleeMovePlayer meleeMovePlayer;
    private final Body body;
    private final MeleeSimulation meleeSimulation;
    private final TechniqueHistory techniqueHistory;
    private final IncomingAttackWatcher watch;
    private final TechniquePickReporter techniquePickReporter;
    private final TechniqueProgress techniqueProgress;
    private final PositionMoveExecutor positionMoveExecutor;
    private final ManeuverExecutor maneuverExecutor;

    private @Nullable CompiledTechnique compiledTechnique;
    private int index;
    private boolean struck;

    TechniqueExecutor(
            MeleeMovePlayer meleeMovePlayer,
            MeleeSimulation meleeSimulation,
            TechniqueHistory techniqueHistory,
            IncomingAttackWatcher watch,
            TechniquePickReporter techniquePickReporter) {
        this.meleeMovePlayer = meleeMovePlayer;
        this.meleeSimulation = meleeSimulation;
        this.techniqueHistory = techniqueHistory;
        this.watch = watch;
        this.techniquePickReporter = techniquePickReporter;
        body = meleeMovePlayer.body();
        techniqueProgress = new TechniqueProgress(body);
        positionMoveExecutor = new PositionMoveExecutor(techniqueProgress, meleeSimulation);
        maneuverExecutor = new ManeuverExecutor(techniqueProgress, meleeMovePlayer);
    }

    @Nullable
    CompiledTechnique compiledTechnique() {
        return compiledTechnique;
    }

    /** Ends the technique without an abort mark. */
    void drop() {
        compiledTechnique = null;
    }

    /** Whether the last abort was caused by a {@code RandomStop}. */
    boolean stoppedByChance() {
        return techniqueProgress.abortReason == TechniqueAbortReason.RANDOM_STOP;
    }

    /** Whether the technique has yet to reach its first attack or throw. */
    boolean isLeadingIn() {
        return !struck;
    }

    /** Whether a move is playing or queued, which leaves no chance to defend. */
    boolean isCommitted() {
        if (compiledTechnique == null) {
            return false;
        }
        CompiledMove compiledMove = compiledTechnique.compiledMoves[index];
        if (compiledMove instanceof CompiledMove.Attack) {
            return techniqueProgress.started || techniqueProgress.cleared;
        }
        boolean animated =
                compiledMove instanceof CompiledMove.Toss || compiledMove.move().type() == ManeuverType.BarabasWave;
        return compiledMove instanceof CompiledMove.Evade
                || (animated && techniqueProgress.started)
                || body.stance().isJumping();
    }

    /** Starts a technique that has been drawn, and plays its first frame. */
    Progress begin(CompiledTechnique chosen, Body target) {
        compiledTechnique = chosen;
        index = 0;
        struck = false;
        techniqueProgress.begin(target);
        techniqueHistory.chosen(chosen);
        techniquePickReporter.chosen(chosen);
        return proceed();
    }

    /** Plays a frame. The result is {@code WAIT} while the technique goes on, and {@code NEXT} once it has finished. */
    Progress proceed() {
        CompiledTechnique current = compiledTechnique;
        if (current == null) {
            return Progress.DROP;
        }
        Progress progress = play(current, current.compiledMoves[index]);
        while (progress == Progress.NEXT && ++index < current.compiledMoves.length) {
            techniqueProgress.nextStep();
            progress = play(current, current.compiledMoves[index]);
        }
        if (progress == Progress.ABORT) {
            techniqueHistory.aborted(current);
            techniquePickReporter.aborted(techniqueProgress.abortReason);
        } else {
            techniquePickReporter.announce();
        }
        if (progress == Progress.WAIT) {
            techniqueProgress.frames++;
        } else {
            compiledTechnique = null;
        }
        if (progress == Progress.NEXT) {
            techniqueHistory.finished();
        }
        return progress;
    }

    private Progress play(CompiledTechnique current, CompiledMove compiledMove) {
        if (compiledMove instanceof CompiledMove.Attack attack) {
            return techniqueProgress.started ? followThrough(current) : attack(current, attack);
        }
        if (compiledMove instanceof CompiledMove.Position position) {
            return positionMoveExecutor.proceed(current, position);
        }
        if (compiledMove instanceof CompiledMove.Maneuver maneuver) {
            return maneuver(current, maneuver);
        }
        if (techniqueProgress.started) {
            return body.playback().clip() == null ? Progress.NEXT : Progress.WAIT;
        }
        return compiledMove instanceof CompiledMove.Toss
                ? toss(current, compiledMove.move())
                : evade(current, compiledMove.move());
    }

    private Progress followThrough(CompiledTechnique current) {
        CompiledAttack playing = meleeMovePlayer.playing();
        boolean chains = playing != null
                && body.playback().played() >= playing.cancelFrames()
                && index + 1 < current.compiledMoves.length
                && current.compiledMoves[index + 1] instanceof CompiledMove.Attack;
        return playing == null || chains ? Progress.NEXT : Progress.WAIT;
    }

    private Progress attack(CompiledTechnique current, CompiledMove.Attack attack) {
        MoveSpec move = attack.move();
        if (!techniqueProgress.cleared) {
            Progress verdict = test(current, attack);
            if (verdict != Progress.NEXT) {
                return verdict;
            }
            techniqueProgress.cleared = true;
        }
        if (!move.performable()) {
            boolean over =
                    techniqueProgress.frames >= body.fight().assumptions().use(Assumption.STALL_FRAMES);
            return over ? techniqueProgress.abort(TechniqueAbortReason.NOT_PERFORMABLE) : Progress.WAIT;
        }
        return strike(current, move);
    }

    /** Gives {@code NEXT} if the attack may start. A follow-up is aimed only in an interruptible technique. */
    private Progress test(CompiledTechnique current, CompiledMove.Attack attack) {
        MoveSpec move = attack.move();
        if (!meleeMovePlayer.follows(move) || !meleeMovePlayer.fits(move)) {
            return techniqueProgress.abort(
                    meleeMovePlayer.fits(move)
                            ? TechniqueAbortReason.NOT_A_FOLLOW_UP
                            : TechniqueAbortReason.WRONG_STANCE);
        }
        if (struck && !current.interruptible && !techniqueProgress.positioned) {
            return Progress.NEXT;
        }
        techniqueProgress.aim(current.side, attack.strike().firstFrame());
        if (techniqueProgress.aimCosine < (techniqueProgress.positioned ? HOPELESS : TechniqueProgress.AIMED)) {
            return techniqueProgress.abort(TechniqueAbortReason.NOT_FACING);
        }
        if (meleeSimulation.planning.framesUntilHit(attack.strike(), 0, body, techniqueProgress.target, null)
                != AttackReachTest.NEVER) {
            return leadsIntoDanger(current, attack.strike())
                    ? techniqueProgress.abort(TechniqueAbortReason.DANGER_AHEAD)
                    : Progress.NEXT;
        }
        if (techniqueProgress.isAimed() || techniqueProgress.givesUpTurning()) {
            return techniqueProgress.abort(TechniqueAbortReason.WOULD_MISS);
        }
        return holdStance(move);
    }

    private boolean leadsIntoDanger(CompiledTechnique current, CompiledAttack compiledAttack) {
        int frames = compiledAttack.clip().frames();
        double travel = current.side.left() * compiledAttack.clip().leftAfter(frames)
                + current.side.forward() * compiledAttack.clip().forwardAfter(frames);
        return !current.ignoresDanger
                && body.fight()
                                .terrain()
                                .dangerDistance(
                                        body.x(), body.z(), techniqueProgress.aimX, techniqueProgress.aimZ, travel)
                        < travel;
    }

    private Progress strike(CompiledTechnique current, MoveSpec move) {
        CompiledAttack drawn = meleeMovePlayer.classMoveSet().drawStrike(move.type(), body.randomStreams());
        if (drawn == null) {
            return techniqueProgress.abort(TechniqueAbortReason.NO_ANIMATION);
        }
        if (move.after().isJumping() && !body.stance().isJumping()) {
            return techniqueProgress.abort(TechniqueAbortReason.WRONG_STANCE);
        }
        if (!meleeMovePlayer.isReadyFor(drawn)) {
            return holdStance(move);
        }
        launch(current);
        meleeMovePlayer.start(drawn);
        return Progress.WAIT;
    }

    private Progress toss(CompiledTechnique current, MoveSpec move) {
        if (!meleeMovePlayer.isReady()) {
            return Progress.WAIT;
        }
        ThrowType type = (ThrowType) move.type();
        TechniqueAbortReason obstacle = meleeMovePlayer.fits(move)
                ? meleeMovePlayer.throwObstacle(move, techniqueProgress.target)
                : TechniqueAbortReason.WRONG_STANCE;
        if (obstacle != null) {
            return techniqueProgress.abort(obstacle);
        }
        launch(current);
        meleeMovePlayer.startThrow(type, techniqueProgress.target);
        return Progress.WAIT;
    }

    private Progress evade(CompiledTechnique current, MoveSpec move) {
        if (current.branch == TechniqueBranch.EVADE
                && !watch.isComing(meleeSimulation.fistsOf(techniqueProgress.target))) {
            return Progress.DROP;
        }
        if (!meleeMovePlayer.isReady()) {
            return Progress.WAIT;
        }
        if (meleeMovePlayer.classMoveSet().clip(move.type()) == null || !meleeMovePlayer.fits(move)) {
            return Progress.DROP;
        }
        perform(current);
        techniqueProgress.started = meleeMovePlayer.evade((EvadeType) move.type(), techniqueProgress.target);
        return Progress.WAIT;
    }

    private Progress maneuver(CompiledTechnique current, CompiledMove.Maneuver maneuver) {
        if (maneuver.move().type() == ManeuverType.BarabasWave) {
            return techniqueProgress.started ? followThrough(current) : strike(current, maneuver.move());
        }
        Progress progress = maneuverExecutor.proceed(current, maneuver);
        if (progress == Progress.NEXT && maneuver.move().type() != ManeuverType.RandomStop) {
            techniqueHistory.performed(current, body.fight().frame());
            if (!current.damaging) {
                techniquePickReporter.performed();
            }
        }
        return progress;
    }

    private Progress holdStance(MoveSpec move) {
        if (move.before() == Stance.CROUCH) {
            body.locomotion().crouch();
        }
        return Progress.WAIT;
    }

    /** An attack or a throw is about to start. */
    private void launch(CompiledTechnique current) {
        if (!struck) {
            meleeMovePlayer.credit.open(current.number);
        }
        struck = true;
        techniqueProgress.started = true;
        techniqueProgress.cleared = false;
        techniqueProgress.positioned = false;
        perform(current);
    }

    private void perform(CompiledTechnique current) {
        techniqueHistory.performed(current, body.fight().frame());
        techniquePickReporter.performed();
    }
}
