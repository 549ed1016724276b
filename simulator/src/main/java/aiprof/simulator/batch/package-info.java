/** Fights many duels on several threads, and decides when enough have been fought. */
@NullMarked
package aiprof.simulator.batch;

import org.jspecify.annotations.NullMarked;
