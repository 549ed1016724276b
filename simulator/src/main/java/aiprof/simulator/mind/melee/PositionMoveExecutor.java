package aiprof.simulator.mind.melee;

import aiprof.model.mechanics.moves.Stance;
import aiprof.model.profile.game.PositionType;
import aiprof.simulator.mind.melee.TechniqueProgress.Progress;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.TechniqueAbortReason;
import aiprof.simulator.world.moves.MeleeSimulation;
import aiprof.simulator.world.moves.ReachPredictor;

/** Carries out {@code Position} moves: run-ins, jumps and changes of stance. */
final class PositionMoveExecutor {
    private static final double RUNS_WITHIN = SimMath.cosDegrees(44);
    private static final double GIVE_UP_MARGIN = 5;
    private static final double BUMP_MARGIN = 0.1;

    /** Long enough to turn around and start a run. Two AIs leading each other up close may never line up. */
    private static final int MOST_CLOSE_FRAMES = 90;

    private final TechniqueProgress progress;
    private final Body body;
    private final MeleeSimulation simulation;
    private boolean jumping;
    private int closeFrames;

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
            closeFrames = 0;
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
        if (progress.givesUpTurning()) {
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
        return position.leadsTo() == null
                || position.isSkipped(body.stance(), position.gap(distance, simulation.planningRadius));
    }

    private Progress runIn(CompiledMove.Position position, double distance) {
        PositionMoveSpec approach = position.approach();
        double radius = simulation.planningRadius;
        double rest = approach.jumps ? position.gap(distance, radius) : distance - radius - position.idealRange();
        boolean striking = position.leadsTo() instanceof CompiledMove.Attack;
        if (striking && rest > position.window().max() + position.window().tolerance() + GIVE_UP_MARGIN) {
            return progress.abort(TechniqueAbortReason.TARGET_LEFT);
        }
        boolean underWay = progress.isAimed() && body.stance() == Stance.running(approach.side);
        if (underWay) {
            if (approach.jumps && rest <= 0) {
                return takeOff(approach);
            }
            if (!approach.jumps && hasArrived(position, distance)) {
                progress.cleared = striking;
                return Progress.NEXT;
            }
        }
        boolean tooClose = (striking && rest < 0) || distance <= 2 * simulation.bodyRadius + BUMP_MARGIN;
        if (tooClose && (underWay || ++closeFrames >= MOST_CLOSE_FRAMES)) {
            return progress.abort(striking ? TechniqueAbortReason.WOULD_MISS : TechniqueAbortReason.OUT_OF_THROW_RANGE);
        }
        return progress.aimCosine >= RUNS_WITHIN ? progress.run(progress.aimX, progress.aimZ) : Progress.WAIT;
    }

    private boolean hasArrived(CompiledMove.Position position, double distance) {
        if (position.leadsTo() instanceof CompiledMove.Attack attack) {
            return simulation.planning.framesUntilHit(attack.strike(), 0, body, progress.target, null)
                    != ReachPredictor.NEVER;
        }
        return !(position.leadsTo() instanceof CompiledMove.Throw toss) || distance <= toss.runInRange();
    }

    private Progress jumpFromHere(CompiledMove.Position position, double distance) {
        PositionMoveSpec approach = position.approach();
        if (!progress.isAimed() && position.move().type() != PositionType.JumpUp) {
            return Progress.WAIT;
        }
                double rest = distance - approach.flight() - progress.closing() * approach.jump.frames();
        if (position.leadsTo() instanceof CompiledMove.Attack attack
                && rest > attack.strike().reach() + simulation.planningRadius) {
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
        boolean due = hasArrived(position, distance) || distance < simulation.planningRadius + position.idealRange();
        progress.cleared = due && body.locomotion().isAirborne();
        return progress.cleared ? Progress.NEXT : Progress.WAIT;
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
}
