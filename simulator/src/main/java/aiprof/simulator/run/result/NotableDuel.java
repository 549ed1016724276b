package aiprof.simulator.run.result;

import aiprof.simulator.world.DuelOutcome;

/**
 * A duel worth replaying.
 *
 * @param duel its number, counted from 1
 */
public record NotableDuel(String title, long duel, DuelOutcome outcome, int frames) {}
