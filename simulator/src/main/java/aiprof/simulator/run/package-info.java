/** Runs batches of duels on several threads, and counts what happens in them. */
@NullMarked
package aiprof.simulator.run;

import org.jspecify.annotations.NullMarked;
