/** The first code to run, on whatever Java the user has. */
@NullMarked
package aiprof.boot;

import org.jspecify.annotations.NullMarked;
