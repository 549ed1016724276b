/** Finds the values that give a fighter a wanted win rate. */
@NullMarked
package aiprof.simulator.study.tune;

import org.jspecify.annotations.NullMarked;
