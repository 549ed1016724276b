package aiprof.simulator.result;

import aiprof.simulator.core.Outcome;

/**
 * A duel worth replaying.
 *
 * @param duel its number, counted from 1
 */
public record Notable(String title, long duel, Outcome outcome, int frames) {}
