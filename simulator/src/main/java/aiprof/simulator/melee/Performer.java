package aiprof.simulator.melee;

import aiprof.model.game.EvadeType;
import aiprof.model.game.ManeuverType;
import aiprof.model.game.ThrowType;
import aiprof.model.moves.MoveSpec;
import aiprof.model.moves.Stance;
import aiprof.model.profile.melee.Branch;
import aiprof.simulator.assumed.Assumption;
import aiprof.simulator.core.AbortReason;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.Numbers;
import aiprof.simulator.melee.Attempt.Progress;
import aiprof.simulator.moves.Reach;
import aiprof.simulator.moves.Strike;
import org.jspecify.annotations.Nullable;

/** Carries out a technique, move by move. */
final class Performer {
    private static final double HOPELESS = Numbers.cosDegrees(60);

    private final Fists fists;
    private final Body body;
    private final Brawl brawl;
    private final Habits habits;
    private final Watch watch;
    private final Ledger ledger;
    private final Attempt attempt;
    private final Positioning positioning;
    private final Maneuvering maneuvering;

    private @Nullable Plan plan;
    private int index;
    private boolean struck;

    Performer(Fists fists, Brawl brawl, Habits habits, Watch watch, Ledger ledger) {
        this.fists = fists;
        this.brawl = brawl;
        this.habits = habits;
        this.watch = watch;
        this.ledger = ledger;
        body = fists.body();
        attempt = new Attempt(body);
        positioning = new Positioning(attempt, brawl);
        maneuvering = new Maneuvering(attempt, fists);
    }

    @Nullable
    Plan plan() {
        return plan;
    }

    /** Ends the technique without an abort mark. */
    void drop() {
        plan = null;
    }

    /** Whether the last abort was caused by a {@code RandomStop}. */
    boolean stoppedByChance() {
        return attempt.abortReason == AbortReason.RANDOM_STOP;
    }

    /** Whether the technique has yet to reach its first attack or throw. */
    boolean isLeadingIn() {
        return !struck;
    }

    /** Whether a move is playing or queued, which leaves no chance to defend. */
    boolean isCommitted() {
        if (plan == null) {
            return false;
        }
        Step step = plan.steps[index];
        if (step instanceof Step.Attack) {
            return attempt.started || attempt.cleared;
        }
        boolean animated = step instanceof Step.Toss || step.move().type() == ManeuverType.BarabasWave;
        return step instanceof Step.Evade
                || (animated && attempt.started)
                || body.stance().isJumping();
    }

    /** Starts a technique that has been drawn, and plays its first frame. */
    Progress begin(Plan chosen, Body target) {
        plan = chosen;
        index = 0;
        struck = false;
        attempt.begin(target);
        habits.chosen(chosen);
        ledger.chosen(chosen);
        return proceed();
    }

    /** Plays a frame. The result is {@code WAIT} while the technique goes on, and {@code NEXT} once it has finished. */
    Progress proceed() {
        Plan current = plan;
        if (current == null) {
            return Progress.DROP;
        }
        Progress progress = play(current, current.steps[index]);
        while (progress == Progress.NEXT && ++index < current.steps.length) {
            attempt.nextStep();
            progress = play(current, current.steps[index]);
        }
        if (progress == Progress.ABORT) {
            habits.aborted(current);
            ledger.aborted(attempt.abortReason);
        } else {
            ledger.announce();
        }
        if (progress == Progress.WAIT) {
            attempt.frames++;
        } else {
            plan = null;
        }
        if (progress == Progress.NEXT) {
            habits.finished();
        }
        return progress;
    }

    private Progress play(Plan current, Step step) {
        if (step instanceof Step.Attack attack) {
            return attempt.started ? followThrough(current) : attack(current, attack);
        }
        if (step instanceof Step.Position position) {
            return positioning.proceed(current, position);
        }
        if (step instanceof Step.Maneuver maneuver) {
            return maneuver(current, maneuver);
        }
        if (attempt.started) {
            return body.playback().clip() == null ? Progress.NEXT : Progress.WAIT;
        }
        return step instanceof Step.Toss ? toss(current, step.move()) : evade(current, step.move());
    }

    private Progress followThrough(Plan current) {
        Strike playing = fists.playing();
        boolean chains = playing != null
                && body.playback().played() >= playing.cancelFrames()
                && index + 1 < current.steps.length
                && current.steps[index + 1] instanceof Step.Attack;
        return playing == null || chains ? Progress.NEXT : Progress.WAIT;
    }

    private Progress attack(Plan current, Step.Attack attack) {
        MoveSpec move = attack.move();
        if (!attempt.cleared) {
            Progress verdict = test(current, attack);
            if (verdict != Progress.NEXT) {
                return verdict;
            }
            attempt.cleared = true;
        }
        if (!move.performable()) {
            boolean over = attempt.frames >= body.fight().assumptions().use(Assumption.STALL_FRAMES);
            return over ? attempt.abort(AbortReason.NOT_PERFORMABLE) : Progress.WAIT;
        }
        return strike(current, move);
    }

    /** Gives {@code NEXT} if the attack may start. A follow-up is aimed only in an interruptible technique. */
    private Progress test(Plan current, Step.Attack attack) {
        MoveSpec move = attack.move();
        if (!fists.follows(move) || !fists.fits(move)) {
            return attempt.abort(fists.fits(move) ? AbortReason.NOT_A_FOLLOW_UP : AbortReason.WRONG_STANCE);
        }
        if (struck && !current.interruptible && !attempt.positioned) {
            return Progress.NEXT;
        }
        attempt.aim(current.side, attack.strike().firstFrame());
        if (attempt.aimCosine < (attempt.positioned ? HOPELESS : Attempt.AIMED)) {
            return attempt.abort(AbortReason.NOT_FACING);
        }
        if (brawl.planning.framesUntilHit(attack.strike(), 0, body, attempt.target, null) != Reach.NEVER) {
            return leadsIntoDanger(current, attack.strike()) ? attempt.abort(AbortReason.DANGER_AHEAD) : Progress.NEXT;
        }
        if (attempt.isAimed() || attempt.givesUpTurning()) {
            return attempt.abort(AbortReason.WOULD_MISS);
        }
        return holdStance(move);
    }

    private boolean leadsIntoDanger(Plan current, Strike strike) {
        int frames = strike.clip().frames();
        double travel = current.side.left() * strike.clip().leftAfter(frames)
                + current.side.forward() * strike.clip().forwardAfter(frames);
        return !current.ignoresDanger
                && body.fight().terrain().dangerDistance(body.x(), body.z(), attempt.aimX, attempt.aimZ, travel)
                        < travel;
    }

    private Progress strike(Plan current, MoveSpec move) {
        Strike drawn = fists.repertoire().drawStrike(move.type(), body.dice());
        if (drawn == null) {
            return attempt.abort(AbortReason.NO_ANIMATION);
        }
        if (move.after().isJumping() && !body.stance().isJumping()) {
            return attempt.abort(AbortReason.WRONG_STANCE);
        }
        if (!fists.isReadyFor(drawn)) {
            return holdStance(move);
        }
        launch(current);
        fists.start(drawn);
        return Progress.WAIT;
    }

    private Progress toss(Plan current, MoveSpec move) {
        if (!fists.isReady()) {
            return Progress.WAIT;
        }
        ThrowType type = (ThrowType) move.type();
        AbortReason obstacle = fists.fits(move) ? fists.throwObstacle(move, attempt.target) : AbortReason.WRONG_STANCE;
        if (obstacle != null) {
            return attempt.abort(obstacle);
        }
        launch(current);
        fists.startThrow(type, attempt.target);
        return Progress.WAIT;
    }

    private Progress evade(Plan current, MoveSpec move) {
        if (current.branch == Branch.EVADE && !watch.isComing(brawl.fistsOf(attempt.target))) {
            return Progress.DROP;
        }
        if (!fists.isReady()) {
            return Progress.WAIT;
        }
        if (fists.repertoire().clip(move.type()) == null || !fists.fits(move)) {
            return Progress.DROP;
        }
        perform(current);
        attempt.started = fists.evade((EvadeType) move.type(), attempt.target);
        return Progress.WAIT;
    }

    private Progress maneuver(Plan current, Step.Maneuver maneuver) {
        if (maneuver.move().type() == ManeuverType.BarabasWave) {
            return attempt.started ? followThrough(current) : strike(current, maneuver.move());
        }
        Progress progress = maneuvering.proceed(current, maneuver);
        if (progress == Progress.NEXT && maneuver.move().type() != ManeuverType.RandomStop) {
            habits.performed(current, body.fight().frame());
            if (!current.damaging) {
                ledger.performed();
            }
        }
        return progress;
    }

    private Progress holdStance(MoveSpec move) {
        if (move.before() == Stance.CROUCH) {
            body.legs().crouch();
        }
        return Progress.WAIT;
    }

    /** An attack or a throw is about to start. */
    private void launch(Plan current) {
        if (!struck) {
            fists.credit.open(current.number);
        }
        struck = true;
        attempt.started = true;
        attempt.cleared = false;
        attempt.positioned = false;
        perform(current);
    }

    private void perform(Plan current) {
        habits.performed(current, body.fight().frame());
        ledger.performed();
    }
}
