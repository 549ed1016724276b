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

    /** This less an estimate from other duels. */
    public Estimate minus(Estimate other) {
        double margin = Math.sqrt(halfWidth() * halfWidth() + other.halfWidth() * other.halfWidth());
        return new Estimate(value - other.value, value - other.value - margin, value - other.value + margin);
    }

    /** One minus this rate: the rate for the other side. */
    public Estimate complement() {
        return new Estimate(1 - value, 1 - high, 1 - low);
    }
}
