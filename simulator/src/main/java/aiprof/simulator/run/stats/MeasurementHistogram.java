package aiprof.simulator.run.stats;

import org.HdrHistogram.Histogram;

/** Non-negative values in bounded memory. Percentiles are accurate to three digits or to 0.01. */
public final class MeasurementHistogram {
    /** A larger measurement, or one that is not a number, counts as this. */
    public static final double LIMIT = 100_000;

    private static final double STEPS = 100;

    private final Histogram histogram = new Histogram(3);
    private double sum;

    public void add(double measurement) {
        double term = OrderIndependentSums.term(measurement, LIMIT);
        histogram.recordValue(Math.round(term * STEPS));
        sum += term;
    }

    public void addAll(MeasurementHistogram other) {
        histogram.add(other.histogram);
        sum += other.sum;
    }

    public long count() {
        return histogram.getTotalCount();
    }

    public DistributionSummary distributionSummary() {
        return new DistributionSummary(OrderIndependentSums.mean(sum, count()), percentile(50), percentile(95));
    }

    private double percentile(double percent) {
        return (double) histogram.lowestEquivalentValue(histogram.getValueAtPercentile(percent)) / STEPS;
    }
}
