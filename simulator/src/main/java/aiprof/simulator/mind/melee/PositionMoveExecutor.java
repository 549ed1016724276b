package aiprof.simulator.mind.melee;

import aiprof.model.mechanics.moves.Stance;
import aiprof.model.profile.game.PositionType;
import aiprof.simulator.mind.melee.TechniqueProgress.Progress;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.TechniqueAbortReason;
import aiprof.simulator.world.moves.CompiledAttack;
import aiprof.simulator.world.moves.MeleeSimulation;
import aiprof.simulator.world.moves.ReachPredictor;
import org.jspecify.annotations.Nullable;

/** Carries out {@code Position} moves: run-ins, jumps and changes of stance. */
final class PositionMoveExecutor {
    private static final double RUNS_WITHIN = SimMath.cosDegrees(120);
    private static final double GIVE_UP_MARGIN = 5;

    /** An attack after a run-in is tested when this many frames of the stop are left. */
    private static final int STOP_FRAMES_LEFT = 3;

    private final TechniqueProgress progress;
    private final Body body;
    private final MeleeSimulation simulation;
    private boolean jumping;
    private boolean stopping;

    PositionMoveExecutor(TechniqueProgress progress, MeleeSimulation simulation) {
        this.progress = progress;
        this.simulation = simulation;
        body = progress.body;
    }

    Progress proceed(CompiledTechnique technique, CompiledMove.Position position) {
        PositionMoveSpec approach = position.approach();
        double distance = body.distanceTo(progress.target);
        if (progress.frames == 0) {
            jumping = false;
            stopping = false;
            if (approach.from(body.stance()).abortsAtOnce()) {
                return progress.abort(TechniqueAbortReason.NO_WAY_TO_STANCE);
            }
            if (approach.runsIn && isPointless(position, distance)) {
                return Progress.NEXT;
            }
        }
        if (body.activity() != BodyActivity.FREE) {
            return Progress.WAIT;
        }
        progress.positioned = true;
        progress.tookPosition = true;
        progress.endedInRun = position.move().after().isRunning();
        progress.aim(position.move().direction() != null ? approach.side : technique.side, technique.leadFrames);
        if (jumping) {
            return fly(position, distance);
        }
        if (stopping) {
            return hasStopped() ? Progress.NEXT : Progress.WAIT;
        }
        if (body.stance() == wantedStance(position) && progress.givesUpTurning()) {
            return progress.abort(TechniqueAbortReason.NOT_FACING);
        }
        if (approach.runsIn) {
            return runIn(position, distance);
        }
        return approach.jumps
                ? jumpFromHere(position, distance)
                : changeStance(position.move().after());
    }

    private boolean isPointless(CompiledMove.Position position, double distance) {
        return position.leadsTo() == null || position.isSkipped(body.stance(), position.gap(distance, radius()));
    }

    /** The stance in which the move has to be aimed. */
    private static Stance wantedStance(CompiledMove.Position position) {
        PositionMoveSpec approach = position.approach();
        if (approach.runsIn) {
            return Stance.running(approach.side);
        }
        return approach.jumps ? Stance.STAND : position.move().after();
    }

    private Progress runIn(CompiledMove.Position position, double distance) {
        PositionMoveSpec approach = position.approach();
        if (progress.isAimed()) {
            if (!hasArrived(position, distance)) {
                TechniqueAbortReason obstacle = obstacle(position, distance);
                if (obstacle != null) {
                    return progress.abort(obstacle);
                }
            } else if (body.stance() == wantedStance(position)) {
                return endRun(approach);
            }
        }
        return progress.aimCosine >= RUNS_WITHIN ? progress.runIn(approach.side) : Progress.WAIT;
    }

    private Progress endRun(PositionMoveSpec approach) {
        if (approach.jumps) {
            return takeOff(approach);
        }
        stopping = !progress.endedInRun;
        return stopping ? Progress.WAIT : Progress.NEXT;
    }

    /** Why a run-in that is aimed and has not arrived is given up; null if it goes on. */
    private @Nullable TechniqueAbortReason obstacle(CompiledMove.Position position, double distance) {
        boolean touching = body.touches(progress.target);
        if (!(position.leadsTo() instanceof CompiledMove.Attack)) {
            return touching ? TechniqueAbortReason.OUT_OF_THROW_RANGE : null;
        }
        double radius = radius();
        double rest =
                position.approach().jumps ? position.gap(distance, radius) : distance - radius - position.idealRange();
        if (rest > position.window().max() + position.window().tolerance() + GIVE_UP_MARGIN) {
            return TechniqueAbortReason.TARGET_LEFT;
        }
        return rest < 0 || touching ? TechniqueAbortReason.WOULD_MISS : null;
    }

    private boolean hasArrived(CompiledMove.Position position, double distance) {
        if (position.approach().jumps) {
            return position.gap(distance, radius()) <= 0;
        }
        if (position.leadsTo() instanceof CompiledMove.Attack attack) {
            return simulation.planning.mayReach(
                    attack.strike(), position.approach().side, distance, progress.closing(), progress.target);
        }
        return !(position.leadsTo() instanceof CompiledMove.Throw toss) || distance <= toss.runInRange();
    }

    private boolean hasStopped() {
        return body.stance() == Stance.STAND && body.locomotion().framesToSettle() <= STOP_FRAMES_LEFT;
    }

    private Progress jumpFromHere(CompiledMove.Position position, double distance) {
        PositionMoveSpec approach = position.approach();
        if (!progress.isAimed() && position.move().type() != PositionType.JumpUp) {
            return Progress.WAIT;
        }
        double rest = distance - approach.flight() - progress.closing() * approach.jump.plannedFrames();
        if (position.leadsTo() instanceof CompiledMove.Attack attack
                && rest > attack.strike().reach() + radius()) {
            return progress.abort(TechniqueAbortReason.WOULD_MISS);
        }
        return takeOff(approach);
    }

    private Progress takeOff(PositionMoveSpec approach) {
        body.locomotion().jump(progress.aimX, progress.aimZ, approach.jumpSpeed);
        // The jump order is ignored while the body rises from a crouch or is in a pause.
        jumping = !body.stance().isCrouching() && !body.playback().isPausing();
        return Progress.WAIT;
    }

    private Progress fly(CompiledMove.Position position, double distance) {
        if (!body.stance().isJumping()) {
            return progress.abort(TechniqueAbortReason.WOULD_MISS);
        }
        if (!body.locomotion().isAirborne()) {
            return Progress.WAIT;
        }
        progress.cleared = !(position.leadsTo() instanceof CompiledMove.Attack attack)
                || isTimeToStrike(attack.strike())
                || distance < radius() + position.idealRange();
        return progress.cleared ? Progress.NEXT : Progress.WAIT;
    }

    /** Whether the attack would hit early in its active frames. If it would pass overhead, the AI lets go of the jump key. */
    private boolean isTimeToStrike(CompiledAttack attack) {
        int frames = simulation.planning.framesUntilHit(attack, 0, body, progress.target, null);
        if (frames != ReachPredictor.NEVER) {
            return 3 * (frames - attack.firstFrame()) < 2 * (attack.lastFrame() + 1 - attack.firstFrame());
        }
        if (simulation.planning.passedOverhead()) {
            body.locomotion().releaseJump();
        }
        return false;
    }

    private Progress changeStance(Stance wanted) {
        Stance stance = body.stance();
        if (stance == wanted
                && (wanted == Stance.CROUCH_START ? body.locomotion().framesToSettle() <= 1 : progress.isAimed())) {
            return Progress.NEXT;
        }
        if (wanted == Stance.CROUCH || (wanted == Stance.CROUCH_START && stance != Stance.CROUCH)) {
            body.locomotion().crouch();
        }
        return Progress.WAIT;
    }

    private double radius() {
        return simulation.planning.radiusOf(progress.target);
    }
}
