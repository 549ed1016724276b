/** A text file that stands in for the base game where there is no copy of it. */
@NullMarked
package aiprof.model.format.index;

import org.jspecify.annotations.NullMarked;
