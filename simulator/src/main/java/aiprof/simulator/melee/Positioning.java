package aiprof.simulator.melee;

import aiprof.model.game.PositionType;
import aiprof.model.moves.Stance;
import aiprof.simulator.core.AbortReason;
import aiprof.simulator.core.Activity;
import aiprof.simulator.core.Body;
import aiprof.simulator.core.Numbers;
import aiprof.simulator.melee.Attempt.Progress;
import aiprof.simulator.moves.Reach;

/** Carries out {@code Position} moves: run-ins, jumps and changes of stance. */
final class Positioning {
    private static final double RUNS_WITHIN = Numbers.cosDegrees(44);
    private static final double GIVE_UP_MARGIN = 5;
    private static final double BUMP_MARGIN = 0.1;

    /** Long enough to turn around and start a run. Two AIs leading each other up close may never line up. */
    private static final int MOST_CLOSE_FRAMES = 90;

    private final Attempt attempt;
    private final Body body;
    private final Brawl brawl;
    private boolean jumping;
    private int closeFrames;

    Positioning(Attempt attempt, Brawl brawl) {
        this.attempt = attempt;
        this.brawl = brawl;
        body = attempt.body;
    }

    Progress proceed(Plan plan, Step.Position position) {
        Approach approach = position.approach();
        double distance = body.distanceTo(attempt.target);
        if (attempt.frames == 0) {
            jumping = false;
            closeFrames = 0;
            if (approach.from(body.stance()).abortsAtOnce()) {
                return attempt.abort(AbortReason.NO_WAY_TO_STANCE);
            }
            if (approach.runsIn && isPointless(position, distance)) {
                return Progress.NEXT;
            }
        }
        if (body.activity() != Activity.FREE) {
            return Progress.WAIT;
        }
        attempt.positioned = true;
        attempt.aim(position.move().direction() != null ? approach.side : plan.side, plan.leadFrames);
        if (jumping) {
            return fly(position, distance);
        }
        if (attempt.givesUpTurning()) {
            return attempt.abort(AbortReason.NOT_FACING);
        }
        if (approach.runsIn) {
            return runIn(position, distance);
        }
        return approach.jumps
                ? jumpFromHere(position, distance)
                : changeStance(position.move().after());
    }

    private boolean isPointless(Step.Position position, double distance) {
        return position.leadsTo() == null
                || RunIn.isSkipped(position, body.stance(), RunIn.gap(position, distance, brawl.planningRadius));
    }

    private Progress runIn(Step.Position position, double distance) {
        Approach approach = position.approach();
        double radius = brawl.planningRadius;
        double rest =
                approach.jumps ? RunIn.gap(position, distance, radius) : distance - radius - position.idealRange();
        boolean striking = position.leadsTo() instanceof Step.Attack;
        if (striking && rest > position.window().max() + position.window().tolerance() + GIVE_UP_MARGIN) {
            return attempt.abort(AbortReason.TARGET_LEFT);
        }
        boolean underWay = attempt.isAimed() && body.stance() == Stance.running(approach.side);
        if (underWay) {
            if (approach.jumps && rest <= 0) {
                return takeOff(approach);
            }
            if (!approach.jumps && hasArrived(position, distance)) {
                attempt.cleared = striking;
                return Progress.NEXT;
            }
        }
        boolean tooClose = (striking && rest < 0) || distance <= 2 * brawl.bodyRadius + BUMP_MARGIN;
        if (tooClose && (underWay || ++closeFrames >= MOST_CLOSE_FRAMES)) {
            return attempt.abort(striking ? AbortReason.WOULD_MISS : AbortReason.OUT_OF_THROW_RANGE);
        }
        return attempt.aimCosine >= RUNS_WITHIN ? attempt.run(attempt.aimX, attempt.aimZ) : Progress.WAIT;
    }

    private boolean hasArrived(Step.Position position, double distance) {
        if (position.leadsTo() instanceof Step.Attack attack) {
            return brawl.planning.framesUntilHit(attack.strike(), 0, body, attempt.target, null) != Reach.NEVER;
        }
        return !(position.leadsTo() instanceof Step.Toss toss)
                || distance <= RunIn.THROW_RANGE_SHARE * toss.planned().range();
    }

    private Progress jumpFromHere(Step.Position position, double distance) {
        Approach approach = position.approach();
        if (!attempt.isAimed() && position.move().type() != PositionType.JumpUp) {
            return Progress.WAIT;
        }
        double closing = -(attempt.target.velocityX() * attempt.aimX + attempt.target.velocityZ() * attempt.aimZ);
        double rest = distance - approach.flight() - closing * approach.jump.frames();
        if (position.leadsTo() instanceof Step.Attack attack
                && rest > attack.strike().reach() + brawl.planningRadius) {
            return attempt.abort(AbortReason.WOULD_MISS);
        }
        return takeOff(approach);
    }

    private Progress takeOff(Approach approach) {
        body.legs().jump(attempt.aimX, attempt.aimZ, approach.jumpSpeed);
        // The jump order is ignored while the body rises from a crouch or is in a pause.
        jumping = !body.stance().isCrouching() && !body.playback().isPausing();
        return Progress.WAIT;
    }

    private Progress fly(Step.Position position, double distance) {
        if (!body.stance().isJumping()) {
            return attempt.abort(AbortReason.WOULD_MISS);
        }
        boolean due = hasArrived(position, distance) || distance < brawl.planningRadius + position.idealRange();
        attempt.cleared = due && body.legs().isAirborne();
        return attempt.cleared ? Progress.NEXT : Progress.WAIT;
    }

    private Progress changeStance(Stance wanted) {
        Stance stance = body.stance();
        if (stance == wanted
                && (wanted == Stance.CROUCH_START ? body.legs().framesToSettle() <= 1 : attempt.isAimed())) {
            return Progress.NEXT;
        }
        if (wanted == Stance.CROUCH || (wanted == Stance.CROUCH_START && stance != Stance.CROUCH)) {
            body.legs().crouch();
        }
        return Progress.WAIT;
    }
}
