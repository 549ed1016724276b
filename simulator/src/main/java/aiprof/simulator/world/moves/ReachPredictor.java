package aiprof.simulator.world.moves;

import aiprof.model.mechanics.moves.AttackBlockTraits;
import aiprof.model.mechanics.moves.BodySide;
import aiprof.simulator.world.AnimationClip;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.JumpArc;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.assumption.Assumptions;
import aiprof.simulator.world.moves.CompiledAttack.Ray;
import aiprof.simulator.world.terrain.Vec2;
import org.jspecify.annotations.Nullable;

/** The AI's predictions of whether and when an attack reaches a target, which is a circle that keeps its velocity. */
public final class ReachPredictor {
    /** The result of a prediction that misses. */
    public static final int NEVER = Integer.MAX_VALUE;

    /** An attacker is expected to stop this far short of the target's circle. */
    private static final double STOPS_SHORT = 3;

    private static final double LEAST_OVERLAP = 1;

    private final Assumptions assumptions;
    private final Assumption uprightRadius;
    private final double lyingShare;
    private final Vec2 velocity = new Vec2();

    // The target, in the attacker's axes.
    private double left;
    private double forward;
    private double leftSpeed;
    private double forwardSpeed;
    private double radius;
    private boolean overhead;

    /**
     * Creates the predictions of one thread.
     *
     * @param lyingShare the share of a lying target's reach that its circle covers
     */
    ReachPredictor(Assumptions assumptions, Assumption uprightRadius, double lyingShare) {
        this.assumptions = assumptions;
        this.uprightRadius = uprightRadius;
        this.lyingShare = lyingShare;
    }

    public double radiusOf(Body target) {
        return target.isLying() ? lyingShare * assumptions.use(Assumption.LYING_REACH) : assumptions.use(uprightRadius);
    }

    /**
     * The exact prediction: the frames until the attack hits, or {@link #NEVER}.
     *
     * @param played the frames of the attack that have already played
     * @param evade an animation that the target starts now, for its heights but not its travel
     */
    public int framesUntilHit(
            CompiledAttack attack, int played, Body attacker, Body target, @Nullable AnimationClip evade) {
        locate(attacker, target);
        double speedX = target.expectedVelocity(velocity).x;
        double speedZ = velocity.z;
        if (attacker.locomotion().isAirborne()) {
            speedX -= attacker.velocityX();
            speedZ -= attacker.velocityZ();
        }
        leftSpeed = attacker.leftPart(speedX, speedZ);
        forwardSpeed = attacker.forwardPart(speedX, speedZ);
        return predict(attack, played, attacker, target, evade);
    }

    /** The exact prediction for an attacker that has yet to turn, and to travel until the target is at this distance. */
    public boolean wouldHitFrom(
            CompiledAttack attack, BodySide side, double distance, double closing, Body attacker, Body target) {
        left = side.left() * distance;
        forward = side.forward() * distance;
        leftSpeed = -side.left() * closing;
        forwardSpeed = -side.forward() * closing;
        return predict(attack, 0, attacker, target, null) != NEVER;
    }

    /** Whether, in the last exact prediction, a blow from the air passed over its target. */
    public boolean passedOverhead() {
        return overhead;
    }

    /** The rough prediction, for an attacker on the ground that has turned one side to the target. */
    public boolean mayReach(CompiledAttack attack, BodySide side, double distance, double closing, Body target) {
        double nearest = closing > 0 ? distance - closing * attack.lastFrame() : distance;
        return nearest
                        < attack.roughReach(side)
                                + (target.isLying() ? radiusOf(target) - assumptions.use(uprightRadius) : 0)
                && (attack.hasExtents()
                        ? attack.minY < target.top() && attack.maxY > target.bottom()
                        : meetsPosture(
                                attack.traits(), target, target.playback().clip()));
    }

    private void locate(Body attacker, Body target) {
        double apartX = target.x() - attacker.x();
        double apartZ = target.z() - attacker.z();
        left = attacker.leftPart(apartX, apartZ);
        forward = attacker.forwardPart(apartX, apartZ);
    }

    private int predict(CompiledAttack attack, int played, Body attacker, Body target, @Nullable AnimationClip evade) {
        radius = radiusOf(target);
        overhead = false;
        double drift = (Math.abs(leftSpeed) + Math.abs(forwardSpeed)) * (attack.lastFrame() + 1 - played);
        double limit = attack.bound + radius + drift;
        if (left * left + forward * forward > limit * limit) {
            return NEVER;
        }
        boolean airborne = attacker.locomotion().isAirborne();

        int heldUntil = NEVER;
        for (Ray extent : attack.extents) {
            int time = extent.frame() + 1 - played;
            if (time <= 0) {
                continue;
            }
            double feet = airborne ? attacker.locomotion().heightIn(time) : 0;
            if (airborne && feet == 0) {
                break;
            }
            if (meetsHeight(attack, extent, feet, target, evade, time)) {
                if (heldUntil == NEVER) {
                    heldUntil = isLevelWith(attack.clip(), extent.frame(), feet, target) ? extent.frame() + 1 : played;
                }
                if (reachesAfter(attack, extent, played, heldUntil)) {
                    return time - 1;
                }
            } else if (airborne && feet + extent.minY() > target.top() - LEAST_OVERLAP) {
                overhead |= reachesAfter(attack, extent, played, played);
            }
        }
        return NEVER;
    }

    private static boolean isLevelWith(AnimationClip clip, int frame, double feet, Body target) {
        return feet + clip.bottom(frame) < target.top() && feet + clip.top(frame) > target.bottom();
    }

    /** {@code heldUntil} is the frame of the attack up to which the attacker is expected to stop short of the target. */
    private boolean reachesAfter(CompiledAttack attack, Ray extent, int played, int heldUntil) {
        AnimationClip clip = attack.clip();
        int end = extent.frame() + 1;
        double targetLeft = left + leftSpeed * (end - played);
        double targetForward = forward + forwardSpeed * (end - played);
        double heldLeft = clip.leftAfter(heldUntil) - clip.leftAfter(played);
        double heldForward = clip.forwardAfter(heldUntil) - clip.forwardAfter(played);
        double lost = 1 - freeShare(heldLeft, heldForward, targetLeft, targetForward);
        return attack.reaches(
                extent,
                targetLeft - (clip.leftAfter(end) - clip.leftAfter(played) - lost * heldLeft),
                targetForward - (clip.forwardAfter(end) - clip.forwardAfter(played) - lost * heldForward),
                radius);
    }

    /** The share of its travel that the attacker makes before it comes too close to the target. */
    private double freeShare(double stepLeft, double stepForward, double targetLeft, double targetForward) {
        double towards = stepLeft * targetLeft + stepForward * targetForward;
        double gap = STOPS_SHORT + radius;
        double step = stepLeft * stepLeft + stepForward * stepForward;
        double room = targetLeft * targetLeft + targetForward * targetForward - gap * gap;
        double discriminant = towards * towards - step * room;
        if (towards <= 0 || discriminant <= 0 || (towards >= step && step - 2 * towards + room >= 0)) {
            return 1;
        }
        return room <= 0 ? 0 : (towards - Math.sqrt(discriminant)) / step;
    }

    static boolean meetsHeight(
            CompiledAttack attack, Ray extent, double feet, Body target, @Nullable AnimationClip evade, int time) {
        if (!attack.hasExtents()) {
            return meetsPosture(
                    extent.impact().traits(),
                    target,
                    evade != null ? evade : target.playback().clip());
        }
        double bottom;
        double top;
        if (evade == null) {
            AnimationClip shape = target.playback().shape();
            int frame = target.playback().clip() == null
                    ? 0
                    : Math.min(target.playback().shapeFrame() + time, shape.frames() - 1);
            bottom = target.y() + shape.bottom(frame);
            top = target.y() + shape.top(frame);
        } else {
            int frame = Math.min(time, evade.frames()) - 1;
            double lift = evade.leaps() ? target.bodySpec().jump().heightAfter(time, JumpArc.HELD) : 0;
            bottom = lift + evade.bottom(frame);
            top = lift + evade.top(frame);
        }
        double high = feet + extent.maxY();
        double low = feet + extent.minY();
        return (high < top ? high : top) - (low > bottom ? low : bottom) >= LEAST_OVERLAP;
    }

    /** Without extents, a high blow misses a roll or slide, and only a low one hits a body that is down. */
    private static boolean meetsPosture(AttackBlockTraits blow, Body target, @Nullable AnimationClip playing) {
        return target.isDown() ? blow.low() : !(blow.high() && playing != null && playing.ducks());
    }
}
