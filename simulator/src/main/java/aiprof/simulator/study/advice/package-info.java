/** What the numbers of a run say about the lines of the files. */
@NullMarked
package aiprof.simulator.study.advice;

import org.jspecify.annotations.NullMarked;
