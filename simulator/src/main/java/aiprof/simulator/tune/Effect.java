package aiprof.simulator.tune;

import aiprof.simulator.stats.Estimate;

/**
 * The effect of one field on the win rate.
 *
 * @param knob with the bounds that tuning it would use
 * @param shift the win rate at the higher value, less that at the lower
 */
public record Effect(Knob knob, double from, double to, Estimate shift) {}
