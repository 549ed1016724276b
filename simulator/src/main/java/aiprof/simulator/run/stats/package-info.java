/** Estimates and their intervals. Nothing here depends on the order in which observations arrive. */
@NullMarked
package aiprof.simulator.run.stats;

import org.jspecify.annotations.NullMarked;
