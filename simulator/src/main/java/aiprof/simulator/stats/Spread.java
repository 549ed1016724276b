package aiprof.simulator.stats;

/** The mean, the median and the 95th percentile of some measure. */
public record Spread(double mean, double p50, double p95) {}
