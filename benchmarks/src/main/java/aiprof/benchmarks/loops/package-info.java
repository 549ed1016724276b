/** JMH benchmarks of the inner loops. */
@NullMarked
package aiprof.benchmarks.loops;

import org.jspecify.annotations.NullMarked;
