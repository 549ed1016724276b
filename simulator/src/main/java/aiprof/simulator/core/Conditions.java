package aiprof.simulator.core;

import aiprof.simulator.assumed.Assumptions;

/**
 * What all the duels of a run have in common.
 *
 * @param distance between the two sides at the start, before each pair of duels varies it
 */
public record Conditions(long seed, double distance, Difficulty difficulty, Assumptions assumptions) {}
