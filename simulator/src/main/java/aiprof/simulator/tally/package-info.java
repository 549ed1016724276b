/** Listeners that count what happens. Each thread has its own, and they are added up at the end. */
@NullMarked
package aiprof.simulator.tally;

import org.jspecify.annotations.NullMarked;
