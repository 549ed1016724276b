package aiprof.simulator.world.aim;

import aiprof.simulator.world.SimMath;

/** Decides whether the barrel is near enough to the aim point to fire, and remembers the burst under way. */
public final class AimToleranceCheck {
    /** The result of testing the barrel's alignment. */
    public enum Verdict {
        ON_TARGET,
        OFF_TARGET,
        /** Off target for the first time after a burst, which starts the AI's own delay. */
        BURST_ENDED
    }

    private static final double FAR = 25;
    private static final double POINT_BLANK = 10;
    private static final double CLOSE_ORIGIN_SHIFT = 8;
    private static final int POINT_BLANK_FRAMES = 10;
    private static final int PATIENCE_FRAMES = 30;
    private static final double TOLERANCE_PER_FRAME = 0.1;
    private static final double WIDE_MISS_TOLERANCES = 5;

    private double startleMiss;
    private double groupAllowance;
    private double bestAimingSine;
    private int failedFrames;
    private int pointBlankFrames;
    private boolean inBurst;
    private boolean hurried;

    /** Starts on a new target. A startled AI accepts a miss of the given size at first. */
    public void acquire(double acceptedMiss) {
        startleMiss = acceptedMiss;
        groupAllowance = 0;
        failedFrames = 0;
        pointBlankFrames = 0;
        inBurst = false;
        hurried = false;
    }

    /** Sets the least tolerance within 10 units, for each unit of distance along the barrel. */
    public void setBestAimingSine(double sine) {
        bestAimingSine = sine;
    }

    /** Widens the tolerance by the group error of the shot just fired. */
    public void allowForGroupError(double spread, double decay) {
        groupAllowance = 1.5 * spread * (1 - decay);
    }

    /** Whether the aim was so far off that the gun now turns at full speed. */
    public boolean hurried() {
        return hurried;
    }

    /**
     * Tests one frame's pose.
     *
     * @param distance from the shooter's pelvis to the aim point
     * @param along how far down the barrel's line the aim point lies
     * @param missSquared the square of the aim point's distance from that line
     */
    public Verdict test(AimToleranceSpec spec, double distance, double along, double missSquared) {
        double closeness = closeness(distance);
        double ahead = along + CLOSE_ORIGIN_SHIFT * closeness;
        pointBlankFrames = ahead * ahead + missSquared < POINT_BLANK * POINT_BLANK ? pointBlankFrames + 1 : 0;
        if (pointBlankFrames >= POINT_BLANK_FRAMES) {
            return Verdict.ON_TARGET;
        }
        double narrowing = 0.5 + 1.5 * closeness;
        if (!(ahead > 0 && missSquared * narrowing * narrowing <= ahead * ahead)) {
            hurried = true;
            return loseAim(spec);
        }
        double tolerance = tolerance(spec, distance);
        if (distance <= POINT_BLANK) {
            tolerance = Math.max(tolerance, bestAimingSine * ahead);
        }
        if (tolerance >= 0 && missSquared <= tolerance * tolerance) {
            return holdAim(spec, missSquared);
        }
        failedFrames++;
        double wideMiss = WIDE_MISS_TOLERANCES * tolerance;
        hurried |= missSquared >= wideMiss * wideMiss;
        return loseAim(spec);
    }

    /** The largest aim error at which the AI would fire now, for an aim point at this distance. */
    double tolerance(AimToleranceSpec spec, double distance) {
        double radius = (inBurst && spec.firesBursts() ? spec.burstRadius() : spec.aimRadius()) + groupAllowance;
        double impatience = TOLERANCE_PER_FRAME * Math.max(0, failedFrames - PATIENCE_FRAMES);
        return ((radius > startleMiss ? radius : startleMiss) + impatience) * (4 - 3 * closeness(distance));
    }

    private static double closeness(double distance) {
        return distance >= FAR ? 0 : SimMath.saturate((FAR - distance) / (FAR - POINT_BLANK));
    }

    private Verdict holdAim(AimToleranceSpec spec, double missSquared) {
        failedFrames = 0;
        inBurst = true;
        if (startleMiss > 0) {
            double miss = Math.min(startleMiss, Math.sqrt(Math.max(0, missSquared)));
            startleMiss = miss < spec.aimRadius() ? 0 : miss;
        }
        return Verdict.ON_TARGET;
    }

    private Verdict loseAim(AimToleranceSpec spec) {
        boolean endsBurst = inBurst && spec.firesBursts();
        inBurst = false;
        return endsBurst ? Verdict.BURST_ENDED : Verdict.OFF_TARGET;
    }
}
