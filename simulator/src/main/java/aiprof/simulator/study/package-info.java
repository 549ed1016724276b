/** The questions that commands ask: duels, the firing range, tournaments and balance. */
@NullMarked
package aiprof.simulator.study;

import org.jspecify.annotations.NullMarked;
