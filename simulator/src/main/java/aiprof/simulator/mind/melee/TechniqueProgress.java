package aiprof.simulator.mind.melee;

import aiprof.model.mechanics.moves.BodySide;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.TechniqueAbortReason;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.terrain.Vec2;

/** How far a technique has got, and its aim at the target. */
final class TechniqueProgress {
    static final double AIMED = SimMath.cosDegrees(15);

    private static final int MOST_TURNING_FRAMES = 60;
    private static final double LOOK_AHEAD = 3;

    /** The result of running a move for one frame. */
    enum Progress {
        WAIT,
        NEXT,
        ABORT,
        /** Ends the technique without an abort mark. */
        DROP,
        /** Ends it on a move that the body refuses, which wipes all penalties and marks. */
        REFUSED
    }

    final Body body;
    Body target;
    TechniqueAbortReason abortReason = TechniqueAbortReason.WOULD_MISS;

    /** The frames that the current step has taken. */
    int frames;

    /** Whether the current step has begun its animation, jump or run. */
    boolean started;

    /** Whether the next attack has passed its tests, and only waits for the body. */
    boolean cleared;

    /** Whether a {@code Position} move has actually run since the last attack. */
    boolean positioned;
    /** Whether one has run at any point of the technique, and whether the last one ended in a run. */
    boolean tookPosition;

    boolean endedInRun;

    // The unit vector to where the target will be, and the cosine of the angle that is still to be turned.
    double aimX;
    double aimZ;
    double aimCosine;

    private final Vec2 velocity = new Vec2();
    private int turningFrames;

    TechniqueProgress(Body body) {
        this.body = body;
        target = body;
    }

    void begin(Body enemy) {
        target = enemy;
        turningFrames = 0;
        cleared = false;
        positioned = false;
        tookPosition = false;
        endedInRun = false;
        nextStep();
    }

    void nextStep() {
        frames = 0;
        started = false;
    }

    Progress abort(TechniqueAbortReason reason) {
        abortReason = reason;
        return Progress.ABORT;
    }

    Progress refuse(TechniqueAbortReason reason) {
        abortReason = reason;
        return Progress.REFUSED;
    }

    /** Aims a side of the body at the target, leading it by so many frames unless that would aim behind the AI. */
    void aim(BodySide side, int leadFrames) {
        double apartX = target.x() - body.x();
        double apartZ = target.z() - body.z();
        target.expectedVelocity(velocity);
        double ledX = apartX + velocity.x * leadFrames;
        double ledZ = apartZ + velocity.z * leadFrames;
        if (ledX * apartX + ledZ * apartZ <= 0) {
            ledX = apartX;
            ledZ = apartZ;
        }
        double length = Vec2.length(ledX, ledZ);
        aimX = length > 0 ? ledX / length : body.facingX();
        aimZ = length > 0 ? ledZ / length : body.facingZ();
        aimCosine = side.left() * body.leftPart(aimX, aimZ) + side.forward() * body.forwardPart(aimX, aimZ);
        body.locomotion()
                .turnTowards(side.forward() * aimX - side.left() * aimZ, side.forward() * aimZ + side.left() * aimX);
    }

    /** The target's speed towards the AI, along the last aim. */
    double closing() {
        return -(velocity.x * aimX + velocity.z * aimZ);
    }

    boolean isAimed() {
        return aimCosine >= AIMED;
    }

    /** Counts a frame of turning. Returns whether the AI has been off its aim for too long, over the whole technique. */
    boolean givesUpTurning() {
        turningFrames = isAimed() ? turningFrames : turningFrames + 1;
        return turningFrames >= MOST_TURNING_FRAMES;
    }

    /** Runs at the target with a side of the body leading, while it may still be turning that side to its aim. */
    Progress runIn(BodySide side) {
        return !isAimed() && body.fight().assumptions().isOn(Assumption.RUN_IN_ALONG_FACING)
                ? run(body.worldX(side.left(), side.forward()), body.worldZ(side.left(), side.forward()))
                : run(aimX, aimZ);
    }

    /** Runs along a unit vector, unless a wall or a drop is in the way. */
    Progress run(double alongX, double alongZ) {
        double aheadX = body.x() + alongX * LOOK_AHEAD;
        double aheadZ = body.z() + alongZ * LOOK_AHEAD;
        if (!body.fight().terrain().canWalk(body.x(), body.z(), aheadX, aheadZ)) {
            return abort(TechniqueAbortReason.PATH_BLOCKED);
        }
        body.locomotion().run(alongX, alongZ);
        return Progress.WAIT;
    }
}
