/** What the numbers of a run say about the lines of the files. */
@NullMarked
package aiprof.simulator.insight;

import org.jspecify.annotations.NullMarked;
