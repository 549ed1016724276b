/** Finds the values that give a fighter a wanted win rate. */
@NullMarked
package aiprof.simulator.tune;

import org.jspecify.annotations.NullMarked;
