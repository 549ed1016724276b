package aiprof.simulator.world.aim;

/**
 * The prediction fields of a class. The lags are in frames.
 *
 * @param amount the share of the computed lead that is applied
 * @param positionLag the age of the position that the lead is added to
 * @param recentLag the age of the newer sample of both velocities
 * @param velocityLag the age of the older sample of the short-term velocity
 * @param trendLag the age of the older sample of the long-term velocity, and the length of the history
 */
public record PredictionSpec(double amount, int positionLag, int recentLag, int velocityLag, int trendLag) {
    boolean leads() {
        return recentLag > 0 && velocityLag > recentLag && trendLag > recentLag;
    }

    /** The lag that the game actually reads for a requested lag, as its history buffer wraps around. */
    int storedLag(int lag, int earlierSamples) {
        int available = Math.min(lag, earlierSamples);
        if (available <= trendLag) {
            return available;
        }
        return trendLag == 0 ? 0 : (available - 1) % trendLag + 1;
    }
}
