package aiprof.simulator.run.stats;

import org.apache.commons.statistics.distribution.NormalDistribution;

/** An estimate with its 95% confidence interval. */
public record Estimate(double value, double low, double high) {
    /** The number of standard errors on each side of a 95% interval. */
    static final double STANDARD_ERRORS = NormalDistribution.of(0, 1).inverseCumulativeProbability(0.975);

    public double halfWidth() {
        return (high - low) / 2;
    }

    public boolean covers(double truth) {
        return low <= truth && truth <= high;
    }

    /** One minus this rate: the rate for the other side. */
    public Estimate complement() {
        return new Estimate(1 - value, 1 - high, 1 - low);
    }
}
