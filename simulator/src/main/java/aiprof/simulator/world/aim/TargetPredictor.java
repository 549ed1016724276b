package aiprof.simulator.world.aim;

import aiprof.simulator.world.SimMath;
import aiprof.simulator.world.terrain.Vec3;

/** Leads a target from its position history, with the game's warm-up and its filter for sudden turns. */
public final class TargetPredictor {
    /** Eighteen minutes. A longer history is cut to this, so that an absurd field cannot exhaust memory. */
    private static final int LONGEST_HISTORY = 65_535;

    private static final double LEAST_STEADINESS = 0.5;
    private static final double FULL_STEADINESS = 0.9;

    private final PredictionSpec spec;
    private final boolean leads;
    private final double velocityScale;
    private final double trendScale;
    private final double positionLagSeconds;
    private final double[] history;
    private final int mask;
    private final Vec3 base = new Vec3();
    private final Vec3 predicted = new Vec3();
    private int earlierSamples = -1;
    // Steadiness is the lesser of the cosine between two velocities and the ratio of their lengths. It is stored as a
    // numerator and a squared denominator, so most frames need no square root.
    private double steadyPart;
    private double steadyWholeSquared = 1;

    public TargetPredictor(PredictionSpec spec) {
        this.spec = spec;
        leads = spec.leads();
        velocityScale = SimMath.FRAMES_PER_SECOND / ((double) spec.velocityLag() - spec.recentLag());
        trendScale = SimMath.FRAMES_PER_SECOND / ((double) spec.trendLag() - spec.recentLag());
        positionLagSeconds = spec.positionLag() / (double) SimMath.FRAMES_PER_SECOND;
        mask = 2 * Integer.highestOneBit(Math.min(spec.trendLag(), LONGEST_HISTORY) | 1) - 1;
        history = new double[3 * (mask + 1)];
    }

    public void restart() {
        earlierSamples = -1;
    }

    /** Records where the target's pelvis is on this frame. */
    public void observe(double x, double y, double z) {
        int slot = 3 * (++earlierSamples & mask);
        history[slot] = x;
        history[slot + 1] = y;
        history[slot + 2] = z;
    }

    /** The point to aim at, given the shot speed that the AI assumes. The next call reuses the vector. */
    public Vec3 predict(Vec3 shooterPelvis, double believedSpeed) {
        int position = slot(spec.positionLag());
        base.set(history[position], history[position + 1], history[position + 2]);
        predicted.set(base);
        steadyPart = 0;
        steadyWholeSquared = 1;
        if (leads) {
            addLead(shooterPelvis, believedSpeed);
        }
        return predicted;
    }

    /** Where the AI took the target to be in the last prediction, before any lead. */
    public Vec3 base() {
        return base;
    }

    /** How well the target's short-term velocity agreed with its trend in the last prediction, from -1 to 1. */
    double steadiness() {
        return steadyPart / Math.sqrt(steadyWholeSquared);
    }

    double confidence() {
        return isSteadierThan(FULL_STEADINESS)
                ? 1
                : SimMath.saturate((steadiness() - LEAST_STEADINESS) / (FULL_STEADINESS - LEAST_STEADINESS));
    }

    private boolean isSteadierThan(double limit) {
        return steadyPart > 0 && steadyPart * steadyPart > limit * limit * steadyWholeSquared;
    }

    private void addLead(Vec3 shooterPelvis, double believedSpeed) {
        int recent = slot(spec.recentLag());
        int older = slot(spec.velocityLag());
        double velocityX = (history[recent] - history[older]) * velocityScale;
        double velocityY = (history[recent + 1] - history[older + 1]) * velocityScale;
        double velocityZ = (history[recent + 2] - history[older + 2]) * velocityScale;
        double speedSquared = velocityX * velocityX + velocityY * velocityY + velocityZ * velocityZ;
        if (speedSquared < 1) {
            return;
        }
        int oldest = slot(spec.trendLag());
        double trendX = (history[recent] - history[oldest]) * trendScale;
        double trendY = (history[recent + 1] - history[oldest + 1]) * trendScale;
        double trendZ = (history[recent + 2] - history[oldest + 2]) * trendScale;
        double trendSquared = trendX * trendX + trendY * trendY + trendZ * trendZ;

        double agreement = velocityX * trendX + velocityY * trendY + velocityZ * trendZ;
        steadyPart = agreement < trendSquared ? agreement : trendSquared;
        steadyWholeSquared = speedSquared * trendSquared;
        if (isSteadierThan(LEAST_STEADINESS)) {
            double seconds =
                    spec.amount() / believedSpeed * confidence() * base.distance(shooterPelvis) + positionLagSeconds;
            predicted.set(base.x + velocityX * seconds, base.y + velocityY * seconds, base.z + velocityZ * seconds);
        }
    }

    private int slot(int lag) {
        return 3 * ((earlierSamples - Math.min(spec.storedLag(lag, earlierSamples), mask)) & mask);
    }
}
