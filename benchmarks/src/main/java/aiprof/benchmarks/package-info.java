/** Measures aiprof as its users meet it, through the launcher, and prints the table of results. */
@NullMarked
package aiprof.benchmarks;

import org.jspecify.annotations.NullMarked;
