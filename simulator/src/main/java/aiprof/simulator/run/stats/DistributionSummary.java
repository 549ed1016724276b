package aiprof.simulator.run.stats;

/** The mean, the median and the 95th percentile of some measure. */
public record DistributionSummary(double mean, double p50, double p95) {}
