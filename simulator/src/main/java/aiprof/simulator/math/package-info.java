/** Vectors and small numeric helpers that allocate nothing. */
@NullMarked
package aiprof.simulator.math;

import org.jspecify.annotations.NullMarked;
