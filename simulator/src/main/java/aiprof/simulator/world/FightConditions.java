package aiprof.simulator.world;

import aiprof.simulator.world.assumption.Assumptions;

/**
 * What all the duels of a run have in common.
 *
 * @param distance between the two sides at the start, before each pair of duels varies it
 */
public record FightConditions(long seed, double distance, Difficulty difficulty, Assumptions assumptions) {}
