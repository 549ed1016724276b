package aiprof.simulator.mind.melee;

import aiprof.model.mechanics.moves.Stance;
import aiprof.model.profile.game.PositionType;
import aiprof.simulator.mind.melee.TechniqueProgress.Progress;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.BodyActivity;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.TechniqueAbortReason;
import aiprof.simulator.world.moves.AttackReachTest;

/** Carries out {@code Position} moves: run-ins, jumps and changes of stance. */
final class PositionMoveExecutor {
    private static final double RUNS_WITHIN = SimMath.cosDegrees(44);
    private static final double GIVE_UP_MARGIN = 5;
    private static final double BUMP_MARGIN = 0.1;

    /** Long enough to turn around and start a run. Two AIs leading each other up close may never line up. */
    private static final int MOST_CLOSE_FRAMES = 90;

    private final TechniqueProgress techniqueProgress;
    private final Body body;
    private final MeleeSimulation meleeSimulation;
    private boolean jumping;
    private int closeFrames;

    PositionMoveExecutor(TechniqueProgress techniqueProgress, MeleeSimulation meleeSimulation) {
        this.techniqueProgress = techniqueProgress;
        this.meleeSimulation = meleeSimulation;
        body = techniqueProgress.body;
    }

    Progress proceed(CompiledTechnique compiledTechnique, CompiledMove.Position position) {
        PositionMoveSpec positionMoveSpec = position.approach();
        double distance = body.distanceTo(techniqueProgress.target);
        if (techniqueProgress.frames == 0) {
            jumping = false;
            closeFrames = 0;
            if (positionMoveSpec.from(body.stance()).abortsAtOnce()) {
                return techniqueProgress.abort(TechniqueAbortReason.NO_WAY_TO_STANCE);
            }
            if (positionMoveSpec.runsIn && isPointless(position, distance)) {
                return Progress.NEXT;
            }
        }
        if (body.activity() != BodyActivity.FREE) {
            return Progress.WAIT;
        }
        techniqueProgress.positioned = true;
        techniqueProgress.aim(
                position.move().direction() != null ? positionMoveSpec.side : compiledTechnique.side,
                compiledTechnique.leadFrames);
        if (jumping) {
            return fly(position, distance);
        }
        if (techniqueProgress.givesUpTurning()) {
            return techniqueProgress.abort(TechniqueAbortReason.NOT_FACING);
        }
        if (positionMoveSpec.runsIn) {
            return runIn(position, distance);
        }
        return positionMoveSpec.jumps
                ? jumpFromHere(position, distance)
                : changeStance(position.move().after());
    }

    private boolean isPointless(CompiledMove.Position position, double distance) {
        return position.leadsTo() == null
                || RunInDistances.isSkipped(
                        position,
                        body.stance(),
                        RunInDistances.gap(position, distance, meleeSimulation.planningRadius));
    }

    private Progress runIn(CompiledMove.Position position, double distance) {
        PositionMoveSpec positionMoveSpec = position.approach();
        double radius = meleeSimulation.planningRadius;
        double rest = positionMoveSpec.jumps
                ? RunInDistances.gap(position, distance, radius)
                : distance - radius - position.idealRange();
        boolean striking = position.leadsTo() instanceof CompiledMove.Attack;
        if (striking && rest > position.window().max() + position.window().tolerance() + GIVE_UP_MARGIN) {
            return techniqueProgress.abort(TechniqueAbortReason.TARGET_LEFT);
        }
        boolean underWay = techniqueProgress.isAimed() && body.stance() == Stance.running(positionMoveSpec.side);
        if (underWay) {
            if (positionMoveSpec.jumps && rest <= 0) {
                return takeOff(positionMoveSpec);
            }
            if (!positionMoveSpec.jumps && hasArrived(position, distance)) {
                techniqueProgress.cleared = striking;
                return Progress.NEXT;
            }
        }
        boolean tooClose = (striking && rest < 0) || distance <= 2 * meleeSimulation.bodyRadius + BUMP_MARGIN;
        if (tooClose && (underWay || ++closeFrames >= MOST_CLOSE_FRAMES)) {
            return techniqueProgress.abort(
                    striking ? TechniqueAbortReason.WOULD_MISS : TechniqueAbortReason.OUT_OF_THROW_RANGE);
        }
        return techniqueProgress.aimCosine >= RUNS_WITHIN
                ? techniqueProgress.run(techniqueProgress.aimX, techniqueProgress.aimZ)
                : Progress.WAIT;
    }

    private boolean hasArrived(CompiledMove.Position position, double distance) {
        if (position.leadsTo() instanceof CompiledMove.Attack attack) {
            return meleeSimulation.planning.framesUntilHit(attack.strike(), 0, body, techniqueProgress.target, null)
                    != AttackReachTest.NEVER;
        }
        return !(position.leadsTo() instanceof CompiledMove.Toss toss)
                || distance <= RunInDistances.THROW_RANGE_SHARE * toss.planned().range();
    }

    private Progress jumpFromHere(CompiledMove.Position position, double distance) {
        PositionMoveSpec positionMoveSpec = position.approach();
        if (!techniqueProgress.isAimed() && position.move().type() != PositionType.JumpUp) {
            return Progress.WAIT;
        }
        double closing = -(techniqueProgress.target.velocityX() * techniqueProgress.aimX
                + techniqueProgress.target.velocityZ() * techniqueProgress.aimZ);
        double rest = distance - positionMoveSpec.flight() - closing * positionMoveSpec.jump.frames();
        if (position.leadsTo() instanceof CompiledMove.Attack attack
                && rest > attack.strike().reach() + meleeSimulation.planningRadius) {
            return techniqueProgress.abort(TechniqueAbortReason.WOULD_MISS);
        }
        return takeOff(positionMoveSpec);
    }

    private Progress takeOff(PositionMoveSpec positionMoveSpec) {
        body.locomotion().jump(techniqueProgress.aimX, techniqueProgress.aimZ, positionMoveSpec.jumpSpeed);
        // The jump order is ignored while the body rises from a crouch or is in a pause.
        jumping = !body.stance().isCrouching() && !body.playback().isPausing();
        return Progress.WAIT;
    }

    private Progress fly(CompiledMove.Position position, double distance) {
        if (!body.stance().isJumping()) {
            return techniqueProgress.abort(TechniqueAbortReason.WOULD_MISS);
        }
        boolean due =
                hasArrived(position, distance) || distance < meleeSimulation.planningRadius + position.idealRange();
        techniqueProgress.cleared = due && body.locomotion().isAirborne();
        return techniqueProgress.cleared ? Progress.NEXT : Progress.WAIT;
    }

    private Progress changeStance(Stance wanted) {
        Stance stance = body.stance();
        if (stance == wanted
                && (wanted == Stance.CROUCH_START
                        ? body.locomotion().framesToSettle() <= 1
                        : techniqueProgress.isAimed())) {
            return Progress.NEXT;
        }
        if (wanted == Stance.CROUCH || (wanted == Stance.CROUCH_START && stance != Stance.CROUCH)) {
            body.locomotion().crouch();
        }
        return Progress.WAIT;
    }
}
