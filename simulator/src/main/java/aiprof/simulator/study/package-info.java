/** The questions that commands ask: duels, the firing range, tournaments, sensitivity and sweeps. */
@NullMarked
package aiprof.simulator.study;

import org.jspecify.annotations.NullMarked;
