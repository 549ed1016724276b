package aiprof.simulator.mind.range;

import aiprof.simulator.mind.MindContext;
import aiprof.simulator.world.Body;
import aiprof.simulator.world.assumption.Assumption;
import aiprof.simulator.world.particle.ParticleSimulation;

/**
 * The scripted target, with the shooter at the origin. A straight pass has a run-up that fills the shooter's history, a
 * stretch near the set distance in which it may be fired on, and a run-out that lasts until the shots have arrived.
 */
final class FiringRangeTargetMind extends MindContext {
    /** The stretch where firing is allowed extends this share of the distance to each side of the mark. */
    private static final double OPEN_SHARE = 0.2;

    private static final double NEAREST = 8;
    private static final int LONGEST_WAIT = 90;

    private final TargetMovementPattern pattern;
    private final double distance;
    private final double speed;
    private final int runUpFrames;
    private int sense;
    private int turnFrame;
    private int passFrame;
    private int shotFrame;

    /** The speed is in units a frame. */
    FiringRangeTargetMind(Body body, TargetMovementPattern pattern, double distance, double speed, int runUpFrames) {
        super(body);
        this.pattern = speed > 0 ? pattern : TargetMovementPattern.STILL;
        this.distance = distance;
        this.speed = speed;
        this.runUpFrames = runUpFrames;
    }

    /** Whether the shooter may fire on this frame. */
    boolean isOpenToFire() {
        return now() - passFrame >= runUpFrames
                && (!pattern.makesPasses() || Math.abs(progress()) <= OPEN_SHARE * distance);
    }

    @Override
    public void reset() {
        sense = 1;
        passFrame = 0;
        shotFrame = 0;
        turnFrame = pattern == TargetMovementPattern.ZIGZAG ? zigzagFrames() / 2 : 0;
        body.placeAt(0, distance);
        body.face(0, -1);
        if (pattern.makesPasses()) {
            startPass();
        }
    }

    @Override
    public void think() {
        if (gunSimulation.hasShotsUnderWay()) {
            shotFrame = now();
        } else if (pattern.makesPasses() && isPastTheMark() && isClearToTurn()) {
            sense = -sense;
            startPass();
        }
        switch (pattern) {
            case STILL -> body.locomotion().turnTowards(0, -1);
            case CROSS -> go(sense, 0);
            case JUMP -> body.locomotion().jump(sense, 0, speed);
            case FLEE -> {
                keepShooterBehind();
                go(0, 1);
            }
            case CHARGE -> go(0, body.z() - speed > NEAREST ? -1 : 0);
            case CIRCLE -> circle();
            case ZIGZAG -> zigzag();
        }
    }

    /** A shot that has missed must not catch the target on its next pass. */
    private boolean isClearToTurn() {
        ParticleSimulation particles = gunSimulation.particles();
        double beyond = distance + leadIn();
        boolean clear = true;
        for (int index = 0; index < particles.size(); index++) {
            clear &= particles.get(index).position().lengthSquared() > beyond * beyond;
        }
        return clear || now() - shotFrame > LONGEST_WAIT;
    }

    /** How far before the mark a pass starts. */
    private double leadIn() {
        return OPEN_SHARE * distance + speed * runUpFrames;
    }

    private boolean isPastTheMark() {
        return progress() > OPEN_SHARE * distance
                || (pattern == TargetMovementPattern.CHARGE && body.z() - speed <= NEAREST);
    }

    /** How far past the mark the pass has come. */
    private double progress() {
        return switch (pattern) {
            case CHARGE -> distance - body.z();
            case FLEE -> body.z() - distance;
            default -> body.x() * sense;
        };
    }

    private void startPass() {
        double before = leadIn();
        passFrame = now();
        switch (pattern) {
            case CHARGE -> body.placeAt(0, distance + before);
            case FLEE -> {
                body.placeAt(0, distance - before);
                keepShooterBehind();
            }
            default -> body.placeAt(-sense * before, distance);
        }
    }

    /** A fleeing target has no run-up room, so the shooter follows it, reaching the origin as firing opens. */
    private void keepShooterBehind() {
        fight.body(FiringRangeFightFactory.SHOOTER).placeAt(0, Math.min(0, body.z() - (1 - OPEN_SHARE) * distance));
    }

    private void circle() {
        // Leaning inwards by half the step's angle keeps each chord on the circle.
        double inwards = Math.min(1, speed / (2 * distance));
        double along = Math.sqrt(1 - inwards * inwards);
        go(body.z() * along - body.x() * inwards, -body.x() * along - body.z() * inwards);
    }

    private void zigzag() {
        if (now() >= turnFrame) {
            sense = -sense;
            turnFrame += zigzagFrames();
        }
        go(sense, 0);
    }

    private int zigzagFrames() {
        return Math.max(1, assumeWhole(Assumption.ZIGZAG_FRAMES));
    }

    private void go(double x, double z) {
        body.face(x, z);
        body.locomotion().move(x, z, speed);
    }
}
