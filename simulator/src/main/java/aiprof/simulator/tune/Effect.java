package aiprof.simulator.tune;

import aiprof.simulator.stats.Estimate;

/**
 * What one field does to the win rate.
 *
 * @param knob with the bounds that tuning it would use
 * @param shift the win rate at the higher value, less that at the lower
 */
public record Effect(Knob knob, double from, double to, Estimate shift) {}
