package aiprof.simulator.study.tune;

import aiprof.simulator.run.stats.Estimate;

/**
 * The effect of one field on the win rate.
 *
 * @param knob with the bounds that tuning it would use
 * @param shift the win rate at the higher value, less that at the lower
 */
public record FieldSensitivity(TunableField knob, double from, double to, Estimate shift) {}
